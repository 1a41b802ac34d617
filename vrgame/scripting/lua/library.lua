-- The part of Lua's own library that a script gets. Whatever could catch the guard's error, or
-- could run for long without an instruction being counted, is wrapped.

local guard, patterns = ...
local caught, charge = guard.caught, guard.charge
local close, resume = coroutine.close, coroutine.resume
local concat, move, sort, rep = table.concat, table.move, table.sort, string.rep
local tointeger = math.tointeger

local function copy(library, changes)
  local own = {}
  for name, value in pairs(library) do own[name] = value end
  for name, value in pairs(changes) do own[name] = value or nil end
  return own
end

local function whole(value)
  return tointeger(tonumber(value)) or error("a whole number is expected here", 0)
end

local function charge_span(first, last)
  charge(last + 0.0 - first)
end

local function checked_move(from, first, last, at, to)
  first, last = whole(first), whole(last)
  charge_span(first, last)
  return move(from, first, last, at, to)
end

local function rethrown(thread, is_well, ...)
  if is_well then return ... end
  local _, fault = caught(thread, close(thread))
  error(fault or ..., 0)
end

local env = {
  _VERSION = _VERSION, assert = assert, error = error, getmetatable = getmetatable,
  ipairs = ipairs, next = next, pairs = pairs, rawequal = rawequal, rawget = rawget,
  rawlen = rawlen, rawset = rawset, select = select, tonumber = tonumber, tostring = tostring,
  type = type, math = copy(math, {}), utf8 = copy(utf8, {}),
}
env._G = env

function env.pcall(...)
  return caught(nil, pcall(...))
end

-- Nothing is counted in a handler of the guard's own error, so none is called for it.
function env.xpcall(body, handler, ...)
  local function handle(fault)
    if guard.is_stopped() then return fault end
    return handler(fault)
  end
  return caught(nil, xpcall(body, handle, ...))
end

-- Nor in a finaliser. One that is added to the metatable later is never called.
function env.setmetatable(object, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    guard.stop("error", "a script cannot have finalisers (__gc)")
  end
  return setmetatable(object, metatable)
end

env.coroutine = copy(coroutine, {
  create = guard.thread,
  resume = function(thread, ...) return caught(thread, resume(thread, ...)) end,
  close = function(thread) return caught(thread, close(thread or false)) end,
  wrap = function(body)
    local thread = guard.thread(body)
    return function(...) return rethrown(thread, caught(thread, resume(thread, ...))) end
  end,
})

env.table = copy(table, {
  move = checked_move,
  concat = function(list, between, first, last)
    first, last = whole(first or 1), whole(last or #list)
    charge_span(first, last)
    return concat(list, between, first, last)
  end,
  sort = function(list, is_before)
    sort(list, function(a, b)
      if is_before then return is_before(a, b) end
      return a < b
    end)
  end,
  insert = function(list, ...)
    local last, count = whole(#list), select("#", ...)
    local at, value = last + 1, ...
    if count == 2 then
      at, value = whole(...), select(2, ...)
      if at < 1 or at > last + 1 then error("position out of bounds", 2) end
      checked_move(list, at, last, at + 1)
    elseif count ~= 1 then
      error("wrong number of arguments to 'insert'", 2)
    end
    list[at] = value
  end,
  remove = function(list, at)
    local last = whole(#list)
    at = whole(at or last)
    if at ~= last and (at < 1 or at > last + 1) then error("position out of bounds", 2) end
    local value = list[at]
    checked_move(list, at + 1, last, at)
    list[at > last and at or last] = nil
    return value
  end,
})

env.string = copy(copy(string, patterns), {
  dump = false,
  rep = function(text, times, between)
    if text == "" and (between or "") == "" then return "" end
    return rep(text, times, between)
  end,
})

local of_strings = getmetatable("")
of_strings.__index, of_strings.__metatable = env.string, false

return env
