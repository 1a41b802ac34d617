-- Gives a script the game's functions, and calls it when something happens.

local guard, env, wire, vectors = ...
local ask, call = wire.ask, guard.call
local resume, status, yield = coroutine.resume, coroutine.status, coroutine.yield

local KEPT_PAGES = 4 -- a click may come from a page that has been described again since
local handlers, tasks, panels, now = {}, {}, {}, 0
local messages = {}

local function require_function(value)
  if type(value) ~= "function" then error("a function is expected, not a " .. type(value), 0) end
end

local function advance(task, ...)
  local is_well, wait = guard.caught(task.thread, resume(task.thread, ...))
  if not is_well then guard.failed(task.thread, wait) end
  task.is_due = type(wait) == "function" and wait or nil
  task.time = now + (type(wait) == "number" and wait or 0)
  if status(task.thread) ~= "dead" then tasks[#tasks + 1] = task end
end

local function describe(name, panel)
  local page, actions = call(panel.describe), {}
  if type(page) ~= "table" then error("a panel's function must return a table", 0) end
  local function plain(widget)
    local own = {}
    for key, value in pairs(widget) do
      if key == "action" then
        require_function(value)
        actions[#actions + 1] = value
        own.action = #actions
      elseif math.type(key) == nil then
        own[key] = value
      end
    end
    for index, inner in ipairs(widget) do
      own.widgets = own.widgets or {}
      own.widgets[index] = plain(inner)
    end
    return next(own) and own or { title = "" }
  end
  panel.edition = panel.edition + 1
  panel[panel.edition], panel[panel.edition - KEPT_PAGES] = actions, nil
  ask("_panel", name, panel.edition, plain(page))
end

local function finish_step(is_well, ...)
  ask("_end_step", is_well)
  if not is_well then error(..., 0) end
  return ...
end

local function furnish()
  env.vec, env.quat, env.panels = vectors.vec, vectors.quat, {}

  function env.print(...)
    local words = table.pack(...)
    for index = 1, words.n do words[index] = tostring(words[index]) end
    ask("_print", table.concat(words, " "))
  end

  function env.tr(text) return ask("_translate", text) end

  function env.game.time() return now end

  function env.game.on(event, handler)
    require_function(handler)
    ask("_listen", event)
    handlers[event] = handlers[event] or {}
    table.insert(handlers[event], handler)
  end

  function env.game.run(body, ...)
    require_function(body)
    ask("_listen", "tick")
    advance({ thread = guard.thread(body) }, ...)
  end

  function env.game.wait(what) yield(what) end

  function env.history.step(title, body, ...)
    require_function(body)
    ask("_begin_step", title)
    return finish_step(env.pcall(body, ...))
  end

  function env.panels.show(name, page)
    require_function(page)
    panels[name] = panels[name] or { edition = 0 }
    panels[name].describe = page
    describe(name, panels[name])
  end

  function env.panels.hide(name)
    panels[name] = nil
    ask("_panel", name, 0)
  end

  function env.panels.refresh() ask("_refresh") end
end

function messages.start(source, names, seed, time)
  for _, name in ipairs(names) do
    local group, own = string.match(name, "^(%a+)%.(.+)")
    env[group] = env[group] or {}
    env[group][own] = function(...) return ask(name, ...) end
  end
  furnish()
  math.randomseed(seed)
  now = time
  local chunk, fault = load(source, "@script", "t", env)
  call(chunk or error(fault, 0))
end

function messages.happen(time, events)
  now = time
  for _, event in ipairs(events) do
    for _, handler in ipairs(handlers[event[1]] or {}) do call(handler, table.unpack(event, 2)) end
  end
  local waiting = tasks
  tasks = {}
  for _, task in ipairs(waiting) do
    if task.time <= now + 1e-9 and (not task.is_due or call(task.is_due)) then
      advance(task)
    else
      tasks[#tasks + 1] = task
    end
  end
  local wake = handlers.tick and now or now + 1
  for _, task in ipairs(tasks) do wake = math.min(wake, task.time) end
  if wake > now then ask("_sleep", wake) end
end

function messages.use(name, edition, action, value)
  local actions = panels[name] and panels[name][edition]
  if actions and actions[action] then call(actions[action], value) end
end

function messages.describe(names)
  for _, name in ipairs(names) do
    if panels[name] then describe(name, panels[name]) end
  end
end

local function deliver(kind, ...)
  messages[kind](...)
end

return function(message)
  deliver(wire.read(message))
end
