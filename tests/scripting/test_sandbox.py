import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lupa.lua55 import LuaRuntime

from tests.scripting.rig import Lab
from vrgame.scripting import sandbox

LOOP, MEMORY, FLOOD = "ran for too long", "too much memory", "asked too much"
FOREVER = "function() while true do end end"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(sandbox, "INSTRUCTIONS", (400_000, 10_000))
    monkeypatch.setattr("vrgame.scripting.venue.EFFORT", (40_000, 1_000))


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("while true do end", LOOP),
        (f"while true do pcall({FOREVER}) end", LOOP),
        (f"while true do xpcall({FOREVER}, {FOREVER}) end", LOOP),
        (f"xpcall(error, {FOREVER})", LOOP),
        (f"while true do coroutine.resume(coroutine.create({FOREVER})) end", LOOP),
        (f"while true do pcall(coroutine.wrap({FOREVER})) end", LOOP),
        (f"game.run({FOREVER})", LOOP),
        (f"local _ = setmetatable({{}}, {{__index = {FOREVER}}}).x", LOOP),
        (f"print(setmetatable({{}}, {{__tostring = {FOREVER}}}))", LOOP),
        (
            f"pcall(function() local _ <close> = setmetatable({{}}, {{__close = {FOREVER}}}); "
            "while true do end end)",
            LOOP,
        ),
        (
            "coroutine.wrap(function() local _ <close> = "
            f"setmetatable({{}}, {{__close = {FOREVER}}}) error('x') end)()",
            LOOP,
        ),
        (f"pcall(setmetatable, {{}}, {{__gc = {FOREVER}}})", "finalisers"),
        ("local t = {}; setmetatable(t, {__call = t}); t()", "too long"),
        ("local _ = ('a'):rep(60):find(('a*'):rep(30) .. 'b')", LOOP),
        ("local _ = string.gsub(('a'):rep(60), ('.-'):rep(30) .. 'b', '')", LOOP),
        ("for _ in ('a'):rep(60):gmatch(('a?'):rep(60) .. 'b') do end", LOOP),
        ("local _ = ('a'):rep(4e6):find(('a'):rep(2e6) .. 'b', 1, true)", LOOP),
        ("local _ = ('a'):rep(1e6):find('[' .. ('b'):rep(1e6) .. 'a]*c')", LOOP),
        ("table.move({}, 1, math.maxinteger - 1, 2)", LOOP),
        ("table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 1)", LOOP),
        ("table.concat(setmetatable({}, {__index = type}), '', 1, 1 << 60)", LOOP),
        ("local function f() return f() end f()", LOOP),
        ("local s = 'x' while true do s = s .. s end", MEMORY),
        ("local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(1e5) .. i end", MEMORY),
        ("while true do pcall(string.rep, 'x', 1e9) end", MEMORY),
        ("coroutine.resume(coroutine.create(function() local _ = ('x'):rep(1e9) end))", MEMORY),
        ("while true do pcall(parts.spawn, 'beam', vec()) end", FLOOD),
        ("while true do level.radio('a', 'b') end", FLOOD),
        ("while true do print() end", FLOOD),
        ("local x = nil + 1", "arithmetic on a nil value"),
        ("error({})", "its error is a table"),
        ("error('\\255\\0')", "�"),
        ("x = = 1", "unexpected symbol"),
        ("coroutine.yield()", "only a coroutine can yield"),
        ("parts.spawn('bem', vec())", "did you mean 'beam'"),
        ("parts.move('x', vec())", "parts.move: parts: expected integer | table, got string"),
        ("parts.move(0, vec(0 / 0))", "must be finite"),
        ("local t = {} t[1] = t parts.destroy(t)", "nested too deeply"),
        ("game.say('\\255')", "must be UTF-8"),
        ("game.on('tock', print)", "did you mean 'tick'"),
        ("game.run(function() history.step('x', game.wait) end)", "cannot wait"),
    ],
)
def test_a_script_that_goes_wrong_is_stopped_at_its_line_and_undone(impatient, line, why):
    lab = Lab().run(f"parts.spawn('beam', vec(0, 1, 0))\nlevel.win('no')\n{line}\nprint('on')")
    assert why in lab.fault
    assert lab.fault.startswith(f"test was stopped at line {1 if why == 'cannot wait' else 3}: ")
    lab.tick()
    assert not (lab.sent or lab.editor.history.done or len(lab.editor.design.parts))


def test_slow_instructions_are_stopped_by_the_clock(monkeypatch):
    monkeypatch.setattr(sandbox, "SECONDS", (0.02, 0.0))
    lab = Lab().run("local s = ('x'):rep(1e6)\nwhile true do local _ = s:upper() end")
    assert lab.fault == f"test was stopped at line 2: it {LOOP}"


def test_what_is_too_much_for_every_tick_is_stopped_though_once_is_not(impatient):
    lab = Lab().run("game.on('tick', function() for _ = 1, 50000 do end end)")
    lab.tick(3)
    assert not lab.fault
    lab.tick(20)
    assert LOOP in lab.fault


def test_an_answer_that_does_not_fit_in_memory_stops_only_the_script():
    lab = Lab().run(
        "local all = {}\nwhile true do all[#all + 1] = {parts.kinds(), ('x'):rep(2e4)} end"
    )
    assert lab.fault == f"test was stopped at line 2: it used {MEMORY}"


def test_a_half_made_step_is_rolled_back_and_earlier_ones_and_other_scripts_stay(capsys):
    lab = Lab().run("""parts.spawn('beam', vec(0, 1, 0))
        game.on('added', function()
          history.undo()
          history.step('Two', function()
            parts.spawn('block', vec(2, 1, 0))
            error('oh no')
          end)
        end)""")
    lab.scripts.start("other", "game.on('tick', function() level.radio('a', 'b') end)", "")
    lab.tick(4)
    assert capsys.readouterr().err == "main.lua:6: test was stopped: oh no\n"
    assert [step.title for step in lab.editor.history.done] == ["Add parts"]
    assert (len(lab.yard.design.parts), len(lab.sent)) == (1, 4)
    assert lab.scripts.remark.is_fault


def test_all_that_a_script_can_reach_is_plain_and_none_of_it_loads_or_opens_anything(capsys):
    lab = Lab().run("""
        local seen, names = {}, {}
        local function visit(value)
          assert(type(value) ~= 'userdata')
          if type(value) ~= 'table' or seen[value] then return end
          seen[value] = true
          visit(getmetatable(value))
          for key, each in next, value do visit(key) visit(each) end
        end
        visit({_G, getmetatable(''), parts.get(parts.spawn('motor', vec())), pcall(parts.get, {})})
        assert(not string.dump and not ('').dump and not getmetatable(''))
        for name in pairs(_G) do names[#names + 1] = name end
        table.sort(names)
        print(table.concat(names, ' '))""")
    assert not lab.fault
    assert capsys.readouterr().err.split()[1:] == [
        *("_G", "_VERSION", "assert", "attachments", "constructions", "coroutine", "error", "game"),
        *("getmetatable", "guide", "history", "ipairs", "level", "math", "next", "pairs", "panels"),
        *("parts", "pcall", "print", "quat", "rawequal", "rawget", "rawlen", "rawset", "select"),
        *("setmetatable", "string", "table", "tonumber", "tools", "tostring", "tr", "type"),
        *("utf8", "vec", "xpcall"),
    ]


def test_bytecode_is_not_run():
    dumped = LuaRuntime(encoding=None).execute("return string.dump(load('level.win\"\"'))")
    assert "binary chunk" in Lab().run(dumped.decode(errors="surrogateescape")).fault


def test_a_text_crosses_both_ways_as_text(capsys):
    lab = Lab().run(r"""local name = 'я"]] \\ ..error()--{x}%s'
        parts.set(parts.spawn('beam', vec()), {name = name})
        assert(parts.get(0).name == name)
        error(name)""")
    assert lab.fault.endswith('я"]] \\ ..error()--{x}%s')


def test_a_script_that_changes_its_library_changes_no_guard(impatient):
    lab = Lab().run("""for _, library in pairs({string, table, coroutine, math}) do
        for name in pairs(library) do library[name] = nil end end
        local spawn = parts.spawn; error, pcall, type = nil; assert(spawn('beam', vec()))
        while true do end""")
    assert lab.fault == f"test was stopped at line 4: it {LOOP}"


PIECES = "a b . %a %d [ab] [^a] []] [%]a] * + - ? ( ) () ^ $ %b() %f[a] %1 %% %( 1 ]"
TRIAL = """local patterns = ...
    local function said(...) return table.concat({select('#', ...), ...}, '|') end
    local function all(library, text, pattern, init)
      local found = {said(library.find(text, pattern, init))}
      found[2] = said(library.match(text, pattern, init))
      for a, b in library.gmatch(text, pattern, init) do found[#found + 1] = said(a, b or '') end
      for _, with in ipairs({'<%0%1%%>', {a = 'A', b = false}, function(a) return a end}) do
        found[#found + 1] = said(library.gsub(text, pattern, with, init > 1 and init or nil))
      end
      return table.concat(found, ' ')
    end
    return function(...)
      local is_valid, ours = pcall(all, patterns, ...)
      local _, theirs = pcall(all, string, ...)
      return is_valid and ours, theirs
    end"""


@pytest.fixture(scope="module")
def both_matchers():
    lua = LuaRuntime()
    return lua.execute(TRIAL, lua.execute(sandbox._source("patterns"), lua.eval("{charge = type}")))


@settings(max_examples=200)
@given(
    st.text("aab1()%]^$", max_size=8),
    st.lists(st.sampled_from(PIECES.split()), max_size=5).map("".join),
    st.integers(-3, 4),
)
def test_patterns_match_as_luas_own_do(both_matchers, text, pattern, init):
    ours, theirs = both_matchers(text, pattern, init)
    assert ours == theirs or (not ours and any(each in pattern for each in ("(", ")", "%1")))


def test_the_wrapped_library_works_as_luas_own_does():
    lab = Lab().run("""
        local t = {3, 1}
        table.insert(t, 2) table.insert(t, 1, 9) table.sort(t)
        assert(table.concat(t, ',') == '1,2,3,9')
        assert(table.remove(t) == 9 and table.remove(t, 1) == 1 and #t == 2)
        assert(not table.remove({}))
        table.sort(t, function(a, b) return a > b end)
        assert(t[1] == 3 and (''):rep(1 << 60) == '' and ('ab'):rep(2, '-') == 'ab-ab')
        local next_one = coroutine.wrap(function(a) error(coroutine.yield(a + 1), 0) end)
        assert(next_one(1) == 2 and select(2, pcall(next_one, 'x')) == 'x')
        assert(select(2, xpcall(error, function(e) return e .. '!' end, 'x')) == 'x!')
        assert(('  a b '):match('^%s*(.-)%s*$') == 'a b')""")
    assert not lab.fault
