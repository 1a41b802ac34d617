-- All that crosses between a script and the game is text: JSON out, and Lua's own literals in.

local guard, vectors = ...
local concat, format, gsub, byte = table.concat, string.format, string.gsub, string.byte
local HUGE, DEEPEST, LONGEST = math.huge, 8, 2000
local LITERALS = { vec = vectors.vec, quat = vectors.quat }

local function escaped(character)
  return format("\\u%04x", byte(character))
end

local function json(value, depth)
  local kind = type(value)
  if kind == "string" then
    if #value > LONGEST then error("a text may have " .. LONGEST .. " bytes at most", 0) end
    if not utf8.len(value) then error("a text must be UTF-8", 0) end
    return '"' .. gsub(value, '[%c"\\]', escaped) .. '"'
  elseif kind == "number" then
    if not (value > -HUGE and value < HUGE) then error("a number must be finite", 0) end
    return math.tointeger(value) and format("%d", value) or format("%.17g", value)
  elseif kind == "boolean" or kind == "nil" then
    return kind == "nil" and "null" or tostring(value)
  elseif kind ~= "table" then
    error("the game cannot be given a " .. kind .. " here", 0)
  elseif depth > DEEPEST then
    error("a table is nested too deeply", 0)
  end
  local class, pieces = getmetatable(value), {}
  if class == vectors.Vec or class == vectors.Quat then
    value = { value.x, value.y, value.z, value.w }
  end
  if rawlen(value) > 0 or next(value) == nil then
    for index = 1, rawlen(value) do pieces[index] = json(rawget(value, index), depth + 1) end
    return "[" .. concat(pieces, ",") .. "]"
  end
  for key, each in next, value do
    pieces[#pieces + 1] = json(tostring(key), depth) .. ":" .. json(each, depth + 1)
  end
  return "{" .. concat(pieces, ",") .. "}"
end

local wire = {}

function wire.read(literals)
  local chunk, fault = load("return " .. literals, "=game", "t", LITERALS)
  return (chunk or error(fault, 0))()
end

local function answered(verdict, ...)
  if verdict == "done" then return ... end
  if verdict == "refused" then return nil, ... end
  if verdict == "mistaken" then error(..., 0) end
  guard.stop(verdict, ...)
end

function wire.ask(name, ...)
  local given, pieces = table.pack(...), { json(name, 0) }
  for index = 1, given.n do pieces[index + 1] = json(given[index], 0) end
  return answered(wire.read(guard.ask("[" .. concat(pieces, ",") .. "]")))
end

return wire
