# The scenes that `frames` and `against` time, in real 1920x1080 windows with no GPU.
#
# Set `programs`, `story` and perhaps `size`, define `report NAME`, and then source this file. Each
# game is fed a script one frame at a time, a little late so that it never sleeps. Several take turns
# frame by frame, and so meet the same load on the machine.
#
# `report` finds game N's frames in $work/N/times, a line each, in microseconds: the processor time
# of its main and drawing threads together, and then the time that passed until the X server had the
# frame, with whatever else the machine was doing.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C SDL_AUDIODRIVER=dummy
games=("${!programs[@]}") pids=() inputs=() outputs=() totals=()
declare -A counted # nanoseconds, by thread
for game in "${games[@]}"; do
  mkdir "$work/$game" && mkfifo "$work/$game"/{in,out}
done

# start_game GAME [OPTION...]
start_game() {
  local home=$work/$1 input output
  "${programs[$1]}" --home "$home" --size "${size-1920x1080}" --renderer software --seed 1 --script - \
    "${@:2}" <"$home/in" >"$home/out" &
  pids[$1]=$! totals[$1]=0
  exec {input}>"$home/in" {output}<"$home/out"
  inputs[$1]=$input outputs[$1]=$output
}

start() {
  local game
  for game in "${games[@]}"; do start_game "$game" "$@"; done
}

# A later game holds an earlier one's input open, so all are closed before any is waited for.
stop() {
  local file pid
  for file in "${inputs[@]}" "${outputs[@]}"; do exec {file}>&-; done
  for pid in "${pids[@]}"; do wait "$pid"; done
  pids=() inputs=() outputs=()
}

# count_spent GAME: sets `spent`, in nanoseconds since it started. It keeps a running total, since
# loading a save replaces the drawing threads.
count_spent() {
  local pid=${pids[$1]} thread name time
  spent=${totals[$1]}
  for thread in "/proc/$pid/task"/*; do
    { read -r name <"$thread/comm" && read -r time _ <"$thread/schedstat"; } 2>/dev/null || continue
    [[ $name == draw || $thread == */$pid ]] || continue
    spent=$((spent + time - ${counted[$thread]-0}))
    counted[$thread]=$time
  done
  totals[$1]=$spent
}

# peak_memory GAME: so far, in MiB.
peak_memory() {
  awk '/VmHWM/ { printf "%.1f", $2 / 1024 }' "/proc/${pids[$1]}/status"
}

# ask GAME [LINE...]: waits until it has played the lines, and sets `cpu` and `wall`.
ask() {
  count_spent "$1"
  local before=$spent began=${EPOCHREALTIME/./}
  printf '%s\n' "${@:2}" "dump frame" >&"${inputs[$1]}"
  read -r _ <&"${outputs[$1]}"
  wall=$((${EPOCHREALTIME/./} - began))
  sleep 0.001 # its time is booked once it is waiting again
  count_spent "$1"
  cpu=$(((spent - before) / 1000))
}

# run LINE...: untimed.
run() {
  local game
  for game in "${games[@]}"; do ask "$game" "$@"; done
}

# frames COUNT [LINE]: times them, less what it costs to ask.
frames() {
  local i game asking_cpu asking_wall
  for ((i = 0; i < $1; i++)); do
    for game in "${games[@]}"; do
      ask "$game"
      asking_cpu=$cpu asking_wall=$wall
      sleep 0.015
      ask "$game" "${2:-wait 1}"
      echo "$((cpu - asking_cpu)) $((wall - asking_wall))" >>"$work/$game/times"
    done
  done
}

end_scene() {
  report "$1"
  rm "$work"/*/times
}

# sorted_ms GAME COLUMN
sorted_ms() {
  awk -v column="$2" '{ print $column / 1000 }' "$work/$1/times" | sort -g
}

# time_launches [COUNT]: from launch to the menu's first frame.
time_launches() {
  local i game began count=${1-15}
  for ((i = 0; i < count; i++)); do
    for game in "${games[@]}"; do
      began=${EPOCHREALTIME/./}
      start_game "$game"
      ask "$game" "until screen == menu" "wait 1"
      echo "$((spent / 1000)) $((${EPOCHREALTIME/./} - began))" >>"$work/$game/times"
    done
    ((i == count - 1)) || stop
  done
  end_scene "launch"
}

time_title() {
  local x
  run "wait 30"
  for ((x = 0; x < 120; x++)); do frames 1 "move $x 0"; done
  end_scene "title, in use"
}

# time_battle NAME FRAMES
time_battle() {
  start --story "$story"
  run "wait 150" "down a"
  frames "$2"
  end_scene "$1"
}

time_port() {
  local key
  start --story "$story" --at far/station
  run "wait 60"
  for key in d a; do
    run "down $key"
    frames 300
    run "up $key"
  done
  end_scene "port with 60 people"
}

time_moves() {
  local i
  start --story "$story" --at far
  run "wait 60"
  frames 1 "down g"
  frames 110
  end_scene "docking"
  run "up g"
  frames 90
  end_scene "docked"
  for ((i = 0; i < 25; i++)); do
    frames 1 "down F5"
    run "up F5" "wait 3"
  done
  end_scene "docked, the frame of a save"
  frames 1 "down g"
  frames 70
  end_scene "launching"
  run "up g" "press 1" "click Battle" "press Escape" "press v"
  frames 300
  end_scene "jumping"
  run "expect system == battle"
  frames 1 "down F9"
  frames 50
  end_scene "loading"
  run "expect system == far"
}

# 2,000 systems, each with lanes to two of its neighbours.
write_galaxy() {
  local i
  mkdir -p "$1/systems"
  echo '{"starting_system": "s0", "start": {"ship": "tub", "location": "space"}}' >"$1/story.json"
  echo '{"tub": {}}' >"$1/ship_types.json"
  for ((i = 0; i < 2000; i++)); do
    printf '{"links": ["s%d", "s%d"], "star_map_position": {"x": %d, "y": %d}}' $((i % 50 < 49 ? i + 1 : i - 1)) \
      $((i < 1950 ? i + 50 : i - 50)) $((i % 50 * 100 + i * 37 % 61)) $((i / 50 * 100 + i * 53 % 59)) >"$1/systems/s$i.json"
  done
}

time_map() {
  local notch x
  write_galaxy "$work/galaxy"
  start --story "$work/galaxy"
  run "wait 30" "press 1" "move 700 500"
  for ((notch = 0; notch < 4; notch++)); do
    run "send left 700 500 down"
    for ((x = 0; x < 30; x++)); do frames 1 "move $((704 + 4 * x)) 500"; done
    run "send left 820 500 up"
    frames 2 "wheel 1"
  done
  run "expect screen == star_map"
  end_scene "dragging a map of 2,000"
}

time_scenes() {
  local game
  time_launches
  time_title
  stop
  time_battle "battle" 600
  run "up a" "down x"
  frames 150
  end_scene "battle, turning the view"
  stop
  time_port
  stop
  time_moves
  stop
  time_map
  stop
  for game in "${games[@]}"; do echo '{"aa_mode": "supersample"}' >"$work/$game/settings.json"; done
  time_battle "battle, supersampled" 100
  stop
}
