-- Vectors and quaternions, as values: no operation changes one. Angles are in degrees.

local acos, cos, sin, sqrt, rad, deg = math.acos, math.cos, math.sin, math.sqrt, math.rad, math.deg
local format = string.format

local Vec, Quat = { __name = "vec" }, { __name = "quat" }
Vec.__index, Quat.__index = Vec, Quat

local function vec(x, y, z)
  return setmetatable({ x = x or 0, y = y or 0, z = z or 0 }, Vec)
end

local function quat(x, y, z, w)
  return setmetatable({ x = x or 0, y = y or 0, z = z or 0, w = w or 1 }, Quat)
end

function Vec.__add(a, b) return vec(a.x + b.x, a.y + b.y, a.z + b.z) end
function Vec.__sub(a, b) return vec(a.x - b.x, a.y - b.y, a.z - b.z) end
function Vec.__unm(a) return a * -1 end
function Vec.__div(a, k) return vec(a.x / k, a.y / k, a.z / k) end
function Vec.__eq(a, b) return a.x == b.x and a.y == b.y and a.z == b.z end
function Vec.__tostring(a) return format("(%g, %g, %g)", a.x, a.y, a.z) end

function Vec.__mul(a, k)
  if type(a) == "number" then a, k = k, a end
  if type(k) == "number" then return vec(a.x * k, a.y * k, a.z * k) end
  return vec(a.x * k.x, a.y * k.y, a.z * k.z)
end

function Vec.dot(a, b) return a.x * b.x + a.y * b.y + a.z * b.z end
function Vec.length(a) return sqrt(a:dot(a)) end
function Vec.lerp(a, b, share) return a + (b - a) * share end

function Vec.cross(a, b)
  return vec(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
end

function Vec.unit(a)
  local length = a:length()
  return length > 0 and a / length or vec(0, 0, -1)
end

function Vec.snapped(a, step)
  local function near(value) return (value / step + 0.5) // 1 * step end
  return vec(near(a.x), near(a.y), near(a.z))
end

function Quat.__eq(a, b) return a.x == b.x and a.y == b.y and a.z == b.z and a.w == b.w end
function Quat.__tostring(a) return format("(%g, %g, %g, %g)", a.x, a.y, a.z, a.w) end
function Quat.inverse(a) return quat(-a.x, -a.y, -a.z, a.w) end
function Quat.angle(a) return deg(2 * acos(math.min(math.abs(a.w), 1))) end

function Quat.__mul(a, b)
  local axis, other = vec(a.x, a.y, a.z), vec(b.x, b.y, b.z)
  if not b.w then
    local twice = axis:cross(other) * 2
    return other + twice * a.w + axis:cross(twice)
  end
  local sum = other * a.w + axis * b.w + axis:cross(other)
  return quat(sum.x, sum.y, sum.z, a.w * b.w - axis:dot(other))
end

local turns = setmetatable({}, { __call = function(_, ...) return quat(...) end })

function turns.about(axis, degrees)
  local part = axis:unit() * sin(rad(degrees) / 2)
  return quat(part.x, part.y, part.z, cos(rad(degrees) / 2))
end

function turns.angles(pitch, yaw, roll)
  local level = turns.about(vec(0, 1, 0), yaw or 0)
  return level * turns.about(vec(1, 0, 0), pitch or 0) * turns.about(vec(0, 0, 1), roll or 0)
end

return { vec = vec, quat = turns, Vec = Vec, Quat = Quat }
