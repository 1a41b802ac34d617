-- History list
-- Lists the steps that can be undone and redone. Choose one to go there.

local SHOWN, AHEAD = 6, 2 -- steps listed, and how many of them may be yet to redo
local STRIDE = 4 -- steps taken in one tick

local function go_to(step)
  game.run(function()
    for count = 1, #history.list().steps do
      local done = (history.list() or { done = step }).done
      if done == step then return end
      local moved, why = (done > step and history.undo or history.redo)()
      if not moved then return game.say(why) end
      if count % STRIDE == 0 then game.wait() end
    end
  end)
end

panels.show("history", function()
  local list, why = history.list()
  local page = { title = tr("History"), text = why }
  if not list then return page end
  local last = math.min(#list.steps, math.max(list.done + AHEAD, SHOWN - 1))
  for step = math.max(last - SHOWN + 1, 0), last do
    page[#page + 1] = {
      button = list.steps[step] or tr("The beginning"),
      value = step > list.done and tr("undone") or step,
      lit = step == list.done,
      action = function() go_to(step) end,
    }
  end
  return page
end)
