-- Counts what a script does, and stops it for good when that is too much or when it fails.
-- Like every file here it keeps to its own locals, since a script may change what it is given.

local guard = {}
local host = ...

local getinfo, sethook, clock = debug.getinfo, debug.sethook, os.clock
local create, resume, running = coroutine.create, coroutine.resume, coroutine.running
local status = coroutine.status
local error, pcall, type = error, pcall, type

local STRIDE = 200 -- instructions between checks
local DEEPEST = 250 -- calls through which a script's own line is looked for
local grace = 50 -- checks that are let pass, once, while it is
local NO_MEMORY = "not enough memory"

local left, deadline, entered = 0, 0, nil
local cause, detail, line

local function line_in(thread)
  for level = 0, DEEPEST do
    local frame = getinfo(thread, level, "Sl")
    if not frame then break end
    if frame.source == "@script" then return frame.currentline end
  end
  -- A tail call leaves no frame.
  return entered and getinfo(entered, "S").linedefined or 0
end

local function condemn(why, words, thread)
  if not cause then
    pcall(host.bound, false)
    cause, detail = why, words
    line = line_in(thread)
  end
end

-- Once it is condemned, its every instruction fails: it can neither catch this nor clean up.
local function check()
  if cause then
    sethook(check, "", 1)
    error(cause, 0)
  end
end

function guard.stop(why, words)
  condemn(why, words, running())
  check()
end

local stop = guard.stop

function guard.charge(instructions)
  left = left - (instructions > 0 and instructions or 0)
  if left < 0 then stop("loop") end
end

local function count()
  if cause and not line and grace > 0 then
    grace = grace - 1
    return
  end
  check()
  left = left - STRIDE
  if left < 0 then stop("loop") end
  -- One instruction on a long string is slow too. `clock` is quick, but counts every thread.
  if clock() > deadline then
    local asked, overdue = pcall(host.is_overdue)
    if overdue or not asked then stop("loop") end
  end
end

function guard.thread(body)
  local thread = create(body)
  sethook(thread, count, "", STRIDE)
  return thread
end

-- For what `pcall` and its like return.
function guard.caught(thread, is_well, ...)
  if not is_well and ... == NO_MEMORY then condemn("memory", nil, thread or running()) end
  check()
  return is_well, ...
end

function guard.is_stopped()
  return cause ~= nil
end

local function words_of(fault)
  local is_text = type(fault) == "string" or type(fault) == "number"
  return is_text and fault .. "" or "its error is a " .. type(fault)
end

-- For an error in a thread that nothing of the script's own could have caught.
function guard.failed(thread, fault)
  condemn(fault == NO_MEMORY and "memory" or "error", words_of(fault), thread)
  check()
end

function guard.call(handler, ...)
  entered = handler
  return handler(...)
end

-- The host lifts the bound on memory to answer, and whatever it might raise is dropped here.
function guard.ask(request)
  local asked, answer = pcall(host.ask, request)
  if not (asked and pcall(host.bound, true)) then stop("error", "the game could not answer") end
  return answer
end

-- The only way in. It runs on the main thread, which has no hook.
function guard.enter(body, message, instructions, seconds)
  left, deadline, entered = instructions, clock() + seconds, nil
  local thread = guard.thread(body)
  host.bound(true)
  local is_well, fault = resume(thread, message)
  host.bound(false)
  if not is_well then
    condemn(fault == NO_MEMORY and "memory" or "error", words_of(fault), thread)
  elseif status(thread) ~= "dead" then
    condemn("error", "only a coroutine can yield or wait", thread)
  end
  return left, cause, detail and string.sub(detail, 1, 400), line
end

return guard
