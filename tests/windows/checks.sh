# shellcheck shell=bash disable=SC2154 # `run` sets the variables
checks=(only_one_program_has_a_console authors_commands_work stories_cannot_leave_their_folders
  a_save_may_have_any_name plays_saves_and_loads_in_a_window watching_shows_an_edit
  packing_needs_no_compiler translations_work logging_off_saves a_crash_leaves_a_report)
in_flight=(--story default --pilot Zoë --do give_ship:wren --at sol_alpha)

plays_as_on_linux() {
  "$root/tests/play/traced" "$root/$1" >traced.play
  cp -R "$root/tests/stories" stories
  "$root/tests/play/run" "$root/build/farhaul" traced.play >linux
  farhaul --headless --home "$(as_windows "$PWD")" --script traced.play --language "$2" >windows
  cmp linux windows
}

translations_work() {
  farhaul translate last_ferry de | grep '(100%)'
  farhaul check last_ferry --strict
  printf '%s\n' 'expect text has 港务长' "screenshot chinese.png" | farhaul --headless --story last_ferry --language zh-Hans --script -
  cp chinese.png "$shots"
}

only_one_program_has_a_console() {
  x86_64-w64-mingw32-objdump -p "$game/farhaul.exe" >headers
  grep 'Subsystem.*Windows GUI' headers
  grep 'Entry: ID: 0x00000e' headers # the icon
  [[ $(grep -ci 'DLL Name: \(lib\|SDL\)' headers) == 0 ]]
  x86_64-w64-mingw32-objdump -p "$game/farhaul.com" | grep 'Subsystem.*Windows CUI'
  grep -q 'Sam Lantinga' "$game/licences.txt"
}

authors_commands_work() {
  farhaul new 'Château fort' | grep -F 'farhaul check "Château fort" --strict'
  [[ -f "$data/stories/Château fort/story.json" ]]
  farhaul check 'Château fort' --strict
  farhaul solve "$(as_windows "$data/stories/Château fort")\\" --out 'a\b' | grep '^proven'
  compgen -G 'a/b/*.play'
  $wine "$game/farhaul.exe" check --strict | grep 'default: ok'
}

packing_needs_no_compiler() {
  farhaul new 'Château' --extends last_ferry
  farhaul pack 'Château' --out 'à part\fort.zip' --web page
  grep 'data-story="Château"' page/index.html
  "$root/build/farhaul" check 'à part/fort.zip' --strict
  rm -r "$data/stories"
  printf '%s\n' 'drop "à part/fort.zip"' 'click @new_game' 'click @story/Château' 'click @play' 'expect screen == pilot_name' |
    farhaul --headless --home home --script -
}

stories_cannot_leave_their_folders() {
  local name
  farhaul new '.\story'
  mkdir story/art && convert -size 8x8 xc:red secret.png && cp secret.png story/art/ship.png
  sprite() { printf '{"odd": {"sprite": "%s"}}' "${1//\\/\\\\}" >story/building_types.json; }
  sprite 'art\ship.png'
  farhaul check story
  for name in '..\secret.png' 'art\..\..\secret.png' "$(as_windows "$PWD/secret.png")" 'Z:secret.png' '\secret.png'; do
    sprite "$name"
    { farhaul check story 2>&1 || true; } | grep "leads outside the story's folder"
  done
}

a_save_may_have_any_name() {
  local name
  for name in NUL con 'a:b*?' Zoë Zoë; do
    printf '%s\n' 'press Escape' 'click @save_game' 'press n' 'press Backspace' "type \"$name\"" 'press Return' 'press y' \
      'expect text has Saved!' | farhaul --headless --home home "${in_flight[@]}" --script -
    echo 'expect pilot == Zoë' | farhaul --headless --home home --load "$name" --script -
  done
  [[ $(find home/saves -maxdepth 1 -type f -name '[!.]*' | wc -l) == 4 && -z $(find home -name '.draft*') ]]
}

# open_window [OPTION...]: as a double click would, but for the options. It sets `pid`.
open_window() {
  $wine "$game/farhaul.exe" "$@" &
  pid=$!
  # shellcheck disable=SC2064 # this one
  trap "kill -9 $pid 2>/dev/null || true" EXIT
  soon xdotool search --onlyvisible --name '^Farhaul$'
  sleep 2
  xdotool search --onlyvisible --name '^Farhaul$' windowfocus mousemove --window %1 640 60 click 1
}

keys() {
  local key
  for key; do xdotool key "$key" sleep 0.4; done
}

has_save() { compgen -G "$data/saves/*.$1.json"; }
has_gone() { ! kill -0 "$pid"; }
saved() { echo "dump $1" | "$root/build/farhaul" --headless --load "$(has_save "$2" | tail -n 1)" --script -; }

close_window() {
  $wine taskkill /im farhaul.exe
  soon has_gone
  wait "$pid"
}

plays_saves_and_loads_in_a_window() {
  open_window --renderer software
  import -window root "$shots/title.png"
  keys Return Return R o b i n Return Return f
  sleep 4
  keys t 1 1 F5
  import -window root "$shots/port.png"
  soon has_save quick
  [[ $(saved credits quick) == 6000 ]]
  rm "$(has_save quick)"
  xdotool keydown d sleep 0.5 keyup d
  close_window

  # Closing the window saved too. This time, Windows chooses the renderer.
  open_window
  keys Return
  sleep 2
  keys F5
  import -window root "$shots/continued.png"
  soon has_save quick
  [[ $(saved pilot quick) == '"Robin"' && $(saved credits quick) == 6000 ]]
  close_window
}

watching_shows_an_edit() {
  farhaul new mine
  mkfifo input
  farhaul --renderer software --story mine --watch --script - <input >output 2>errors &
  exec 3>input
  echo 'dump story' >&3
  soon grep mine output
  sed -i 's/Post Office/Crèmerie/' "$data/stories/mine/interiors/office.json"
  printf '%s\n' 'until text has Crèmerie within 600' 'dump pilot' >&3
  soon grep Pilot output
  echo '{' >"$data/stories/mine/story.json"
  echo 'wait 120' >&3
  soon grep 'story.json.*error' errors
  exec 3>&-
  wait $!
}

logging_off_saves() {
  open_window --renderer software "${in_flight[@]}"
  keys w
  $wine wineboot --end-session --force
  soon has_gone
  (($(saved step auto) > 60))
}

# Wine turns the signal into an exception, if it finds the game in its own code.
a_crash_leaves_a_report() {
  printf '%s\n' 'press w' 'dump pilot' 'frame 100000' 'wait 1000000000' >long.play
  $wine "$game/farhaul.exe" --headless --home "$(as_windows "$data")" "${in_flight[@]}" --script long.play >output &
  pid=$!
  soon grep Zoë output
  soon eval 'kill -ILL $pid; compgen -G "$data/crashes/*.play"'
  soon has_gone
  sed -i '/^press w/q' "$data"/crashes/*.play
  grep '^options .*--pilot "Zoë"' "$data"/crashes/*.play
  farhaul --headless --script "$(as_windows "$(compgen -G "$data/crashes/*.play")")"
}
