-- Hello world
-- Greets you, and counts what you build. Copy it to start a mod of your own.

game.say(tr("Hello from Lua!"))

panels.show("hello", function()
  local count = game.can_build() and #parts.all() or 0
  return {
    title = tr("Hello world"),
    facts = { { tr("Parts here"), count } },
    {
      button = tr("Drop a ball"),
      action = function()
        local feet = game.player().position
        if not feet then return game.say(tr("Nothing can be built here")) end
        history.step(tr("Drop a ball"), function()
          local ball, why = parts.spawn("sphere", feet + vec(0, 2.5, -2))
          if not ball then return game.say(why) end
          parts.set(ball, { material = "rubber", paint = { 230, 90, 30 } })
          constructions.unfreeze(ball)
        end)
      end,
    },
  }
end)
