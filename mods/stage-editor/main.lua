-- Stage editor
-- Sorts parts into the stages in which a kit hands them out.

local LAST = 999
local stage = 0

local function told(done, why)
  if not done and why then game.say(why) end
end

local function assign()
  told(history.step(tr("Change the stage"), parts.set, tools.selection() or {}, { stage = stage }))
end

local function choose()
  told(tools.select(parts.all({ stage = stage }) or {}))
end

-- Renumbers every stage for which `new` gives another number, all in one step.
local function renumber(title, new)
  local moves = {}
  for place, each in ipairs(parts.stages() or {}) do
    local to = math.min(new(each.stage, place), LAST)
    if to ~= each.stage then moves[#moves + 1] = { parts.all({ stage = each.stage }), to } end
  end
  history.step(title, function()
    for _, move in ipairs(moves) do parts.set(move[1], { stage = move[2] }) end
  end)
end

local function insert()
  renumber(tr("Insert a stage"), function(old) return old >= stage and old + 1 or old end)
end

local function close_gaps()
  renumber(tr("Close the gaps"), function(_, place) return place - 1 end)
end

panels.show("stages", function()
  local selection, why = tools.selection()
  if not selection then return { title = tr("Stage editor"), text = why } end
  return {
    title = tr("Stage editor"),
    facts = { { tr("Stages"), #parts.stages() } },
    {
      stepper = tr("Stage"),
      value = stage,
      action = function(way) stage = math.max(0, math.min(LAST, stage + way)) end,
    },
    { button = tr("Select its parts"), value = #parts.all({ stage = stage }), action = choose },
    { button = tr("Put the selection in it"), value = #selection, action = assign },
    { button = tr("Insert a stage"), note = tr("Later stages move up."), action = insert },
    { button = tr("Close the gaps"), note = tr("Number them from 0."), action = close_gaps },
  }
end)
