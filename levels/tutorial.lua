-- The tutorial: finish a rover, drive it, fix it.
-- Each review works out one instruction from how things stand, so no mistake can leave it behind.
-- All that it keeps is the leg of the course that has been reached.

local UP, AHEAD = vec(0, 1, 0), vec(0, 0, -1)
local WHEEL, PATH = "road-wheel", "loop"
local ORANGE, DARK = { 222, 112, 26 }, { 48, 52, 58 }
local REVIEW, NOTICED = 0.1, 6 -- seconds between reviews, and for which a mistake is named
local IN_PLACE, IN_REACH, AT_HAND, WANDERED, ASTRAY = 0.08, 3, 4.5, 12, 22 -- metres
local RING, STILL, DEEP = 4, 0.7, 0.35 -- a ring's radius; the speed of a stop; water too deep
local MOST_PARTS = 32

---- The rover, in the space of its chassis

local DECK = vec(1.3, 0.1, 2.5)
local LENGTHWISE, CROSSWISE = quat.angles(90, 0, 0), quat.angles(0, 0, 90)
local size_of = setmetatable({}, {
  __index = function(known, kind)
    known[kind] = parts.kind(kind).size
    return known[kind]
  end,
})

local function on_deck(kind, z)
  return { kind = kind, at = vec(0, (DECK.y + size_of[kind].y) / 2, z), turn = quat() }
end

local function wheel(side, z)
  local at = vec(side * (DECK.x + size_of[WHEEL].y) / 2, 0, z)
  return { kind = WHEEL, at = at, turn = quat.angles(0, 0, -90 * side) }
end

local function beam(x, y, z, length, turn, paint)
  local size = vec(0.1, length, 0.1)
  return { kind = "beam", at = vec(x, y, z), turn = turn, size = size, paint = paint }
end

local BODY = {
  { kind = "plate", at = vec(0, 0, 0), turn = quat(), size = DECK, paint = DARK },
  { kind = "wedge", at = vec(0, 0.175, -0.925), turn = quat(), size = vec(1.1, 0.25, 0.65), paint = ORANGE },
  beam(-0.6, 0.1, 0, 2.5, LENGTHWISE, ORANGE),
  beam(0.6, 0.1, 0, 2.5, LENGTHWISE, ORANGE),
  beam(-0.5, 0.625, 0.5, 1.15, quat(), ORANGE),
  beam(0.5, 0.625, 0.5, 1.15, quat(), ORANGE),
  beam(0, 1.25, 0.5, 1.1, CROSSWISE, ORANGE),
  beam(0, 0.425, -0.55, 0.75, quat(), DARK),
  { kind = "steering-wheel", at = vec(0, 0.69, -0.4), turn = quat() },
}
-- What the player fits, in order. The last two are there from the start.
local FITTINGS = {
  wheel(1, -0.85), wheel(1, 0.85), on_deck("battery", 0.95), on_deck("seat", 0.05),
  wheel(-1, -0.85), wheel(-1, 0.85),
}
local SEAT, LOOSE, LACKING = 4, 5, 4
local CLEARANCE = size_of[WHEEL].x / 2 + 0.06

---- The course: each leg ends so many metres along the path

local START, HALT, ROUND = 0, 140, game.path(PATH, 0).length
local COURSE = { { metres = 22, does = "go" }, { metres = 44, does = "steer" } }
for metres = 64, HALT - 15, 19 do COURSE[#COURSE + 1] = { metres = metres } end
for _, does in ipairs({ "stop", "jump", "mend" }) do COURSE[#COURSE + 1] = { metres = HALT, does = does } end
local MENDING = #COURSE
for ring = 1, 7 do
  COURSE[#COURSE + 1] = { metres = HALT + (ROUND - HALT) * ring / 7, does = ring == 7 and "home" or nil }
end

local leg = level.recall("leg") or 0 -- 0 while the rover is being finished
local chassis, fitted, strays, is_whole, is_stale
local mistake, noticed, since, was_there = nil, -NOTICED, {}, {}

local function go_on(praise)
  leg = leg + 1
  level.remember("leg", leg)
  guide.praise(praise)
end

local function notice(what) mistake, noticed = what, game.time() end

local function lasts(name, is_so, seconds)
  since[name] = is_so and (since[name] or game.time()) or nil
  return is_so and game.time() - since[name] >= seconds
end

local function apart(a, b) return vec(a.x - b.x, 0, a.z - b.z):length() end

local function place_of(number)
  local stretch = COURSE[number] or { metres = START }
  stretch.place = stretch.place or game.path(PATH, stretch.metres)
  return stretch.place
end

local function heading_of(way) return quat.angles(0, math.deg(math.atan(-way.x, -way.z)), 0) end

---- Making, standing and surveying the rover

local function standing_height(position, turn)
  local highest = -math.huge
  for _, slot in ipairs(FITTINGS) do
    highest = math.max(highest, game.ground(position + turn * slot.at).position.y)
  end
  return highest + CLEARANCE
end

local function last_place()
  local from = place_of(leg - 1)
  return from.position, heading_of(from.direction)
end

local function make(has)
  local position, turn = last_place()
  position = vec(position.x, standing_height(position, turn), position.z)
  local function add(slot)
    local id = parts.spawn(slot.kind, position + turn * slot.at, turn * slot.turn)
    if slot.size then parts.resize(id, slot.size) end
    if slot.paint then parts.set(id, { paint = slot.paint }) end
    if chassis then attachments.add(chassis, id) end
    return id
  end
  chassis = nil
  for _, slot in ipairs(BODY) do
    local id = add(slot)
    chassis = chassis or id
  end
  for number, slot in ipairs(FITTINGS) do
    if has(number) then add(slot) end
  end
  parts.set(chassis, { name = tr("Runabout"), stage = 9 })
  history.clear()
  is_stale = true
end

-- Frozen and level, with room under it for every wheel.
local function jack_up(rover, position, turn)
  local own = constructions.get(chassis).parts
  constructions.freeze(chassis)
  parts.turn(own, turn * rover.rotation:inverse(), rover.position)
  parts.move(own, vec(position.x, standing_height(position, turn), position.z) - rover.position)
  history.clear()
end

local function fits(part, slot, rover)
  local turn = rover.rotation * slot.turn
  local axis = slot.kind == WHEEL and UP or AHEAD
  return part.kind == slot.kind
    and (part.position - rover.position - rover.rotation * slot.at):length() < IN_PLACE
    and (slot.kind == "battery" or (part.rotation * axis):dot(turn * axis) > 0.98)
end

local function survey()
  local known = parts.all({ kind = "plate", stage = 9 })
  local before = chassis
  chassis, fitted, strays, is_whole, is_stale = known[1], {}, {}, false, false
  for _, id in ipairs(known) do
    if id == before then chassis = id end
  end
  if not chassis then return end
  local rover, own, body = parts.get(chassis), constructions.get(chassis).parts, {}
  if #own > MOST_PARTS then return end
  local function claims(part, slots, found)
    for number, slot in ipairs(slots) do
      if not found[number] and fits(part, slot, rover) then
        found[number] = part.id
        return true
      end
    end
  end
  local is_own = {}
  for _, id in ipairs(own) do
    local part = parts.get(id)
    is_own[id] = true
    if not (claims(part, BODY, body) or claims(part, FITTINGS, fitted)) then
      part.is_joined, strays[#strays + 1] = true, part
    end
  end
  local all = parts.all()
  for index = 1, math.min(#all, MOST_PARTS) do
    if not is_own[all[index]] then strays[#strays + 1] = parts.get(all[index]) end
  end
  is_whole = true
  for number in ipairs(BODY) do is_whole = is_whole and body[number] ~= nil end
end

local function lacking()
  for number in ipairs(FITTINGS) do
    if not fitted[number] then return number end
  end
end

-- Says what has been fitted or lost since the last survey.
local function take_stock()
  local steps = history.list()
  for number in ipairs(FITTINGS) do
    local is_there = fitted[number] ~= nil
    if is_there and was_there[number] == false then
      local is_early = leg == 0 and (lacking() or #FITTINGS) < number
      guide.praise(is_early and tr("Out of turn, but it fits") or tr("Fitted: %s"):format(parts.kind(FITTINGS[number].kind).title))
      mistake = nil
    elseif was_there[number] and not is_there then
      notice(steps.done < #steps.steps and tr("That undid a part") or tr("A part has gone"))
    end
    was_there[number] = is_there
  end
end

---- Instructions. Each function returns one, or nothing if it has no fault to find.

local function with_tools(instruction, needs_free_hand)
  local hand = tools.hand()
  if not hand.tools then
    return { text = tr("Take out your tools: {build}") }
  elseif tools.current() ~= "builder" then
    local is_stepped = guide.control("next_tool")
    return { text = is_stepped and tr("Step to the builder: {next_tool}") or tr("Choose the builder: {builder}") }
  elseif needs_free_hand and hand.part then
    return { text = tr("Empty your hand: {tool_other}") }
  end
  return instruction
end

local function to_fit(number, stray)
  local slot, hand = FITTINGS[number], tools.hand()
  local step = { on = chassis, ghosts = { { kind = slot.kind, position = slot.at, rotation = slot.turn } } }
  if hand.part == slot.kind then
    step.text = tr("Point at the outline, and fit it: {tool}")
  elseif stray then
    step.text, step.parts = tr("Point at the wheel, and pick it up: {tool_other}"), stray.id
    if leg ~= MENDING or number ~= LOOSE then
      step.title, step.text = tr("That is not its place"), tr("Point at it, and pick it up: {tool_other}")
    end
    return with_tools(step, true)
  elseif hand.panel == "catalogue" then
    step.text = tr("Choose the lit part: %s"):format(parts.kind(slot.kind).title)
  elseif slot.kind == WHEEL then
    step.text = tr("A wheel is missing. Open Parts: {tool_panel}")
  elseif slot.kind == "battery" then
    step.text = tr("It needs a battery. Open Parts: {tool_panel}")
  else
    step.text = tr("Now a seat. Open Parts: {tool_panel}")
  end
  return with_tools(step)
end

local function to_build(rover)
  local next_slot = lacking()
  for _, stray in ipairs(strays) do
    for number, slot in ipairs(FITTINGS) do
      local is_wanted = not fitted[number] and slot.kind == stray.kind
      if is_wanted and apart(parts.get(stray.id).position, rover.position) < WANDERED - AT_HAND then
        return to_fit(number, stray)
      end
    end
    if rover.frozen and (stray.is_joined or apart(stray.position, rover.position) < 2) then
      local text = tr("Select it with {tool}, and destroy it: {destroy}")
      return with_tools({ title = tr("That does not belong"), text = text, parts = stray.id }, true)
    end
  end
  if next_slot then return to_fit(next_slot) end
  if not rover.frozen then return end
  local text = guide.control("freeze") and tr("Point at the rover, and unfreeze it: {freeze}")
    or tr("Select the rover with {tool}, and unfreeze it: {freeze}")
  return with_tools({ text = text, parts = chassis }, true)
end

local function on_foot(rover, player, is_upright, is_sunk)
  local level_turn = heading_of(rover.rotation * AHEAD)
  local gap = rover.position.y - game.ground(rover.position).position.y
  local is_askew = (rover.rotation * UP).y < 0.999 or gap < CLEARANCE - 0.02 or gap > CLEARANCE + 1
  if is_sunk or apart(rover.position, place_of(leg).position) > 3 * ASTRAY then
    notice(tr("The rover has been fetched"))
    jack_up(rover, last_place())
  elseif lasts("overturned", not is_upright, 1.5) then
    notice(tr("Back on its wheels"))
    jack_up(rover, rover.position, level_turn)
  elseif rover.frozen and is_askew then
    jack_up(rover, rover.position, level_turn)
  elseif not rover.frozen and lacking() then
    if leg == 0 then notice(tr("It is not finished yet")) end
    jack_up(rover, rover.position, level_turn)
  end
  local far = apart(player.position, rover.position)
  if since.near and far > WANDERED or not since.near and far > AT_HAND then
    local beside = game.ground(rover.position + level_turn * vec(3.2, 0, 0)).position:snapped(0.25)
    local step = { text = tr("Walk to the rover: {walk sidestep}"), markers = { { position = beside, radius = 1.2 } } }
    step.title, since.near = (leg > 0 or level.recall("met")) and tr("You have wandered off") or nil, nil
    return step
  end
  if not since.near and not level.recall("met") then
    level.remember("met", true)
    guide.praise(tr("This is your rover"))
  end
  since.near = true
  local step = to_build(rover)
  if step then
    since.frozen = rover.frozen
    return step
  end
  if since.frozen then
    guide.praise(tr("It stands on its own wheels"))
    tools.select({}) -- its handles would be in the way of the seat
  end
  since.frozen = nil
  if tools.hand().part or tools.hand().tools and tools.current() ~= "builder" then return with_tools(nil, true) end
  local cushion = rover.position + rover.rotation * (FITTINGS[SEAT].at - UP * 0.32)
  local sit = { parts = fitted[SEAT], at = cushion:snapped(0.05) }
  sit.text = far > IN_REACH and tr("Walk up to the seat") or tr("Point at the seat, and sit down: {use}")
  return sit
end

-- A tick for each edit, since together they would hold up a frame.
local function lose_a_wheel(rover)
  local id = fitted[LOOSE]
  local push = rover.rotation * vec(-1, 2, -1.5) * parts.get(id).mass
  parts.move(id, rover.rotation * vec(-0.3, 0.3, -0.4))
  for _, edit in ipairs({ attachments.detach, constructions.unfreeze }) do
    game.wait()
    edit(id)
  end
  game.wait()
  constructions.unfreeze(chassis)
  history.clear()
  parts.shove(id, push)
  is_stale, was_there[LOOSE] = true, false
end

local function to_jump(rover)
  local gap = rover.position.y - game.ground(rover.position).position.y
  since.flown = since.flown or gap > CLEARANCE + 0.15
  if lasts("landed", since.flown and gap < CLEARANCE + 0.05 or not guide.control("hop"), 0.4) then
    go_on(since.flown and tr("A fine jump, but a wheel came off") or tr("Stopped, but a wheel came off"))
    return lose_a_wheel(rover)
  end
  return { text = tr("Hold {hop}, and let go to jump") }
end

local function rings()
  local markers = {}
  for number = leg, math.min(leg + 2, #COURSE) do
    local stop = COURSE[number].does == "stop" or COURSE[number].does == "home"
    markers[#markers + 1] = { position = place_of(number).position, radius = RING, stop = stop }
    if stop then break end
  end
  return markers
end

local function to_drive(rover)
  local does, markers = COURSE[leg].does, rings()
  local ring, far = markers[1], apart(rover.position, markers[1].position)
  local is_still = rover.velocity:length() < STILL
  if far < RING + 0.5 and (is_still or not ring.stop) then
    go_on(({ go = tr("You are driving"), stop = tr("Stopped") })[does] or tr("Well driven"))
    mistake = nil
    if not COURSE[leg] then
      level.win(tr("Well done! Next, try the proving ground or a race."))
    end
    return
  end
  local step = { markers = markers }
  local from = place_of(leg - 1).position
  if far + apart(rover.position, from) > apart(from, ring.position) + 2 * ASTRAY then
    step.title, step.text = tr("You have left the path"), tr("Drive back to the ring")
  elseif markers[2] and apart(rover.position, markers[2].position) < far - RING then
    step.title, step.text = tr("You have missed a ring"), tr("Drive back to the ring")
  elseif lasts("stuck", leg > 1 and is_still, 15) then
    step.text = tr("Stuck? Back up, or get free with {recover}")
  elseif does == "go" then
    step.text = tr("Drive to the ring: {drive+}")
  elseif does == "steer" then
    step.text = tr("Steer to the next ring: {steer}")
  elseif does == "stop" then
    step.text = tr("Brake, and stop in the ring: {drive-}")
  elseif does == "home" then
    step.text = tr("Park where you started: {drive-}")
  else
    step.text = leg > MENDING and tr("Follow the rings home") or tr("Follow the rings")
  end
  return step
end

local function get_out(text) return text:format(guide.control("jump") and "{jump}" or "{stand_up}") end

local function seated(rover, player, is_upright, is_sunk)
  since.near = true
  if player.seat ~= fitted[SEAT] then
    return { title = tr("That is the wrong seat"), text = get_out(tr("Get out: %s")) }
  elseif lacking() then
    local is_due = leg == MENDING and lacking() == LOOSE
    if not is_due then return { title = tr("It is not finished yet"), text = get_out(tr("Get out: %s")) } end
    return { text = get_out(tr("Get out, to put the wheel back: %s")) }
  elseif rover.frozen and not constructions.unfreeze(chassis) then
    return { title = tr("Something is in the way"), text = get_out(tr("Get out: %s")) }
  elseif is_sunk then
    return { title = tr("It is in the sea"), text = tr("Get back to dry land: {recover}") }
  elseif lasts("overturned", not is_upright, 0.7) then
    return { title = tr("It has turned over"), text = tr("Stand it on its wheels: {recover}") }
  elseif leg == 0 or COURSE[leg].does == "mend" then
    go_on(leg == 0 and tr("The rover is finished") or tr("Mended"))
    mistake = nil
  elseif COURSE[leg].does == "jump" then
    return to_jump(rover)
  else
    return to_drive(rover)
  end
end

local function instruction()
  local player = game.player()
  if not (game.can_build() and player.position and player.on_map) then
    is_stale = true
    return { title = tr("You have wandered off"), text = tr("Go back to the rover, on the island") }
  end
  if is_stale then survey() end
  if not is_whole then
    if level.recall("made") then notice(tr("It was broken: here is another")) end
    if #parts.all() > 0 then parts.destroy(parts.all()) end
    make(function(number)
      if was_there[number] ~= nil then return was_there[number] end
      return leg > 0 or number > LACKING
    end)
    level.remember("made", true)
    survey()
  end
  take_stock()
  local rover = parts.get(chassis)
  local is_upright = (rover.rotation * UP).y > 0.5
  local is_sunk = game.ground(rover.position).water > DEEP
  if player.seat then return seated(rover, player, is_upright, is_sunk) end
  local step = on_foot(rover, player, is_upright, is_sunk)
  if not (step.at or step.parts or step.ghosts or step.markers) then step.at = rover.position:snapped(0.05) end
  return step
end

local function heading()
  if leg == 0 then
    local count = 0
    for number = 1, LACKING do count = count + (fitted and fitted[number] and 1 or 0) end
    return tr("1. Finish the rover"), count, LACKING + 1
  elseif leg < MENDING then
    return tr("2. Drive it"), leg - 1, MENDING - 1
  end
  return tr("3. Fix it"), leg - MENDING, #COURSE - MENDING + 1
end

local function review()
  if leg > #COURSE then return guide.show() end
  local step = instruction()
  if not step then return end
  local fault = step.title or game.time() < noticed + NOTICED and mistake
  step.title, step.done, step.total = heading()
  if fault then step.title, step.mistake, step.done, step.total = fault, true, 0, 0 end
  guide.show(step)
end

is_stale = true
game.on("edit", function() is_stale = true end)
game.run(function()
  while true do
    review()
    game.wait(REVIEW)
  end
end)
