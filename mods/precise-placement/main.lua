-- Precise placement
-- Moves and turns the selection by exact amounts, on the world's axes or its own.

local AXES = { { "X", vec(1, 0, 0) }, { "Y", vec(0, 1, 0) }, { "Z", vec(0, 0, 1) } }
local MILLIMETRES = { 1, 5, 10, 25, 50, 100, 250, 1000 }
local DEGREES = { 0.1, 1, 5, 15, 45, 90 }
local GRID = 0.025

local is_local, is_turning, distance, angle, spot = false, false, 4, 4, 1

-- The places on a part that the pivot snaps to, in shares of its size: its middle, and then the
-- middles of its faces, its corners and the middles of its edges.
local SPOTS = {}
for _, sides in ipairs({ 0, 1, 3, 2 }) do
  for code = 0, 26 do
    local at = vec(code % 3 - 1, code // 3 % 3 - 1, code // 9 - 1)
    if at:dot(at) == sides then SPOTS[#SPOTS + 1] = { at / 2, sides } end
  end
end

local function told(done, why)
  if not done and why then game.say(why) end
end

local function stepped(index, way, list)
  return math.max(1, math.min(#list, index + way))
end

local function nudge(axis, way)
  local pivot = tools.pivot()
  if not pivot then return end
  axis = is_local and pivot.rotation * axis or axis
  if is_turning then
    told(parts.turn(tools.selection(), quat.about(axis, DEGREES[angle] * way), pivot.position))
  else
    told(parts.move(tools.selection(), axis * (MILLIMETRES[distance] * way / 1000)))
  end
end

local function snap_pivot(way)
  local pivot = tools.pivot()
  if not pivot then return end
  spot = (spot - 1 + way) % #SPOTS + 1
  told(tools.set_pivot(pivot.part, SPOTS[spot][1] * parts.get(pivot.part).size))
end

local function name_of(pivot)
  local names = { [0] = tr("Middle"), tr("Face"), tr("Edge"), tr("Corner") }
  local size = parts.get(pivot.part).size
  for index, each in ipairs(SPOTS) do
    if (each[1] * size - pivot.point):length() < 1e-6 then
      spot = index
      return names[each[2]]
    end
  end
  return tr("Elsewhere")
end

local function to_grid()
  local pivot = tools.pivot()
  if not pivot then return end
  told(parts.move(tools.selection(), pivot.position:snapped(GRID) - pivot.position))
end

-- To the nearest quarter turns: the best of the 24 ways in which a cube can lie.
local function square_up()
  local pivot, best = tools.pivot(), nil
  if not pivot then return end
  for code = 0, 63 do
    local turn = quat.angles(code % 4 * 90, code // 4 % 4 * 90, code // 16 * 90)
    turn = turn * pivot.rotation:inverse()
    if not best or turn:angle() < best:angle() then best = turn end
  end
  told(parts.turn(tools.selection(), best, pivot.position))
end

local function amount()
  if is_turning then
    local function change(way) angle = stepped(angle, way, DEGREES) end
    return { stepper = tr("Degrees"), value = DEGREES[angle], action = change }
  end
  local function change(way) distance = stepped(distance, way, MILLIMETRES) end
  return { stepper = tr("Millimetres"), value = MILLIMETRES[distance], action = change }
end

panels.show("placement", function()
  local pivot, why = tools.pivot()
  local page = { title = tr("Precise placement"), text = why or tr("Select some parts first.") }
  if not pivot then return page end
  local at, more, less = pivot.position:snapped(0.001), {}, {}
  page.text = ("X %.3f   Y %.3f   Z %.3f"):format(at.x, at.y, at.z)
  for index, axis in ipairs(AXES) do
    more[index] = { button = "+" .. axis[1], action = function() nudge(axis[2], 1) end }
    less[index] = { button = "-" .. axis[1], action = function() nudge(axis[2], -1) end }
  end
  for index, widget in ipairs({
    {
      button = tr("Action"),
      value = is_turning and tr("Turn") or tr("Shift"),
      action = function() is_turning = not is_turning end,
    },
    {
      button = tr("Axes"),
      value = is_local and tr("Local") or tr("World"),
      action = function() is_local = not is_local end,
    },
    amount(),
    { stepper = tr("Pivot"), value = name_of(pivot), action = snap_pivot },
    more,
    less,
    {
      { button = tr("To the grid"), action = to_grid },
      { button = tr("Square up"), action = square_up },
    },
  }) do
    page[index] = widget
  end
  return page
end)
