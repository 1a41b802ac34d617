-- Lua's string patterns, written in Lua. The built-in matcher cannot be interrupted, and some
-- patterns would keep it busy for years. Here it only ever scans for one class of characters.

local guard = ...
local charge = guard.charge
local byte, find, sub = string.byte, string.find, string.sub
local concat, unpack, tointeger = table.concat, table.unpack, math.tointeger
local error, tonumber, type = error, tonumber, type

local OPEN, CLOSE, PLACE, END, BALANCE, FRONTIER, AGAIN, CLASS = 1, 2, 3, 4, 5, 6, 7, 8
local BYTES_EACH = 512 -- that might be compared, for the price of an instruction

local function text_of(value)
  if type(value) == "number" then return value .. "" end
  return type(value) == "string" and value or error("string expected, got " .. type(value), 0)
end

local function whole(value, default)
  if value == nil then return default end
  return tointeger(tonumber(value)) or error("number has no integer representation", 0)
end

local function start_of(init, length)
  init = whole(init, 1)
  if init > 0 then return init end
  return (init == 0 or init < -length) and 1 or length + init + 1
end

local function class_end(pattern, at)
  local first = sub(pattern, at, at)
  if first == "%" then
    return at < #pattern and at + 1 or error("malformed pattern (ends with '%')", 0)
  elseif first ~= "[" then
    return at
  end
  at = at + (sub(pattern, at + 1, at + 1) == "^" and 2 or 1)
  repeat
    if at > #pattern then error("malformed pattern (missing ']')", 0) end
    at = at + (sub(pattern, at, at) == "%" and 2 or 1)
  until sub(pattern, at, at) == "]"
  return at
end

local function compile(pattern, at)
  local items, open, closed, captures = {}, {}, {}, 0
  while at <= #pattern do
    local one, two, item = sub(pattern, at, at), sub(pattern, at, at + 1), nil
    if two == "()" then
      captures = captures + 1
      item, at, closed[captures] = { PLACE, captures }, at + 2, true
    elseif one == "(" then
      captures = captures + 1
      item, at, open[#open + 1] = { OPEN, captures }, at + 1, captures
    elseif one == ")" then
      local capture = open[#open] or error("invalid pattern capture", 0)
      item, at, closed[capture], open[#open] = { CLOSE, capture }, at + 1, true, nil
    elseif one == "$" and at == #pattern then
      item, at = { END }, at + 1
    elseif two == "%b" then
      if at + 3 > #pattern then error("malformed pattern (missing arguments to '%b')", 0) end
      item, at = { BALANCE, "^" .. sub(pattern, at, at + 3) }, at + 4
    elseif two == "%f" then
      if sub(pattern, at + 2, at + 2) ~= "[" then error("missing '[' after '%f' in pattern", 0) end
      local last = class_end(pattern, at + 2)
      item, at = { FRONTIER, "^" .. sub(pattern, at, last) }, last + 1
    elseif find(two, "^%%%d") then
      local capture = byte(two, 2) - byte("0")
      if not closed[capture] then error("invalid capture index in pattern", 0) end
      item, at = { AGAIN, capture }, at + 2
    else
      local last = class_end(pattern, at)
      local class = one == "$" and "%$" or sub(pattern, at, last)
      local times = sub(pattern, last + 1, last + 1)
      times = find(times, "^[*+?-]") and times or nil
      item, at = { CLASS, "^" .. class, times }, last + (times and 2 or 1)
    end
    items[#items + 1] = item
  end
  if #open > 0 then error("unfinished capture", 0) end
  return { items = items, captures = captures, from = {}, to = {} }
end

-- Where the rest of the pattern, from that item on, stops matching; or nil.
local function advance(state, text, at, index)
  local items, from, to = state.items, state.from, state.to
  while items[index] do
    local kind, what, times = unpack(items[index], 1, 3)
    index = index + 1
    if kind == OPEN or kind == PLACE then
      from[what], to[what] = at, nil
    elseif kind == CLOSE then
      to[what] = at - 1
    elseif kind == END then
      if at <= #text then return nil end
    elseif kind == AGAIN then
      local earlier = to[what] and sub(text, from[what], to[what])
      if not earlier or sub(text, at, at + #earlier - 1) ~= earlier then return nil end
      at = at + #earlier
    elseif times == "-" then
      while true do
        local stop = advance(state, text, at, index)
        if stop or not find(text, what, at) then return stop end
        at = at + 1
      end
    elseif times then
      if times ~= "?" then charge(#what * (#text - at) // BYTES_EACH) end
      local _, last = find(text, what .. (times == "?" and "?" or "*"), at)
      for stop = last + 1, times == "+" and at + 1 or at, -1 do
        local finish = advance(state, text, stop, index)
        if finish then return finish end
      end
      return nil
    else
      local _, last = find(text, what, at)
      if not last then return nil end
      at = last + 1
    end
  end
  return at
end

local function captures(state, text, first, stop)
  if state.captures == 0 then return first and { sub(text, first, stop - 1) } or {} end
  local found = {}
  for index = 1, state.captures do
    local from, to = state.from[index], state.to[index]
    found[index] = to and sub(text, from, to) or from
  end
  return found
end

local function search(text, pattern, init)
  local is_anchored = sub(pattern, 1, 1) == "^"
  local state = compile(pattern, is_anchored and 2 or 1)
  for first = init, #text + 1 do
    local stop = advance(state, text, first, 1)
    if stop or is_anchored then return state, first, stop end
  end
end

local function replacement(with, state, text, first, stop)
  local found, all = captures(state, text, first, stop), sub(text, first, stop - 1)
  local new
  if type(with) == "table" then
    new = with[found[1]]
  elseif type(with) == "function" then
    new = with(unpack(found))
  else
    local pieces, at = {}, 1
    for mark in function() return find(with, "%", at, true) end do
      local sign = sub(with, mark + 1, mark + 1)
      local piece = sign == "%" and sign or sign == "0" and all or found[tonumber(sign)]
      pieces[#pieces + 1] = sub(with, at, mark - 1)
      pieces[#pieces + 1] = piece or error("invalid use of '%' in replacement string", 0)
      at = mark + 2
    end
    new = concat(pieces) .. sub(with, at)
  end
  return new and text_of(new) or all
end

local patterns = {}

function patterns.find(text, pattern, init, plain)
  text, pattern = text_of(text), text_of(pattern)
  init = start_of(init, #text)
  if plain or not find(pattern, "[%^$*+?.([%%-]") then
    charge(#pattern * #text // BYTES_EACH)
    return find(text, pattern, init, true)
  end
  local state, first, stop = search(text, pattern, init)
  if not stop then return nil end
  return first, stop - 1, unpack(captures(state, text))
end

function patterns.match(text, pattern, init)
  text = text_of(text)
  local state, first, stop = search(text, text_of(pattern), start_of(init, #text))
  if not stop then return nil end
  return unpack(captures(state, text, first, stop))
end

function patterns.gmatch(text, pattern, init)
  text = text_of(text)
  local state, at, before = compile(text_of(pattern), 1), start_of(init, #text), nil
  return function()
    for first = at, #text + 1 do
      local stop = advance(state, text, first, 1)
      if stop and stop ~= before then
        at, before = stop, stop
        return unpack(captures(state, text, first, stop))
      end
    end
  end
end

function patterns.gsub(text, pattern, with, most)
  text, pattern = text_of(text), text_of(pattern)
  if type(with) ~= "table" and type(with) ~= "function" then with = text_of(with) end
  local is_anchored = sub(pattern, 1, 1) == "^"
  local state = compile(pattern, is_anchored and 2 or 1)
  local pieces, count, at, copied, before = {}, 0, 1, 1, nil
  most = whole(most, #text + 1)
  while count < most and at <= #text + 1 do
    local stop = advance(state, text, at, 1)
    if stop and stop ~= before then
      pieces[#pieces + 1] = sub(text, copied, at - 1)
      pieces[#pieces + 1] = replacement(with, state, text, at, stop)
      count, at, copied, before = count + 1, stop, stop, stop
    else
      at = at + 1
    end
    if is_anchored then break end
  end
  return concat(pieces) .. sub(text, copied), count
end

return patterns
