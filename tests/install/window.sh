# shellcheck shell=bash
# Opens the lesson "apple" in a clean root, as a pupil, and judges the window from outside. The X server and the
# tools stay outside too, so that they cannot bring a library that the package forgot.
# The caller sets `place` to in_root's arguments and `program` to the command, both arrays.
# shellcheck disable=SC2154 # See above; `root`, `roots` and `results` are the caller's too.

start_display() {
    local number
    exec {number}< <(exec Xvfb -displayfd 1 -screen 0 1366x768x24 -nolisten tcp -noreset 2>/dev/null)
    # shellcheck disable=SC2034 # The caller ends it.
    display_server=$!
    read -r -u "$number" DISPLAY
    export DISPLAY=:$DISPLAY
}

as_pupil() {
    in_root "${place[@]}" --as-pupil LANG=C.UTF-8 XDG_RUNTIME_DIR=/home/pupil "$@"
}

title_in() {
    local english="The falling apple"
    if [[ $1 == en ]]; then
        echo "$english"
        return
    fi
    xmllint --xpath "string(//context[name='lesson apple']/message[source='$english']/translation)" \
        "$root/translations/windfall_$1.ts"
}

# Whether a picture shows a patch of each of four colours of the tree: trunk, light and dark leaves, and apples.
shows_tree() {
    local histogram colour
    histogram=$(convert "$1" -depth 8 -format %c histogram:info:)
    for colour in 8F6644 79B96B 5A9F5B E0483E; do
        grep -qE "^ *[0-9]{3,}:.* #$colour" <<<"$histogram" || return 1
    done
}

youngest_descendant() {
    local child
    if child=$(pgrep --newest --parent "$1"); then
        youngest_descendant "$child"
    else
        echo "$1"
    fi
}

# Usage: missing_files LANGUAGE MAPS. MAPS lists the files that the running program has mapped;
# FAT may change the case of their names.
missing_files() {
    local file plugins libraries report
    for file in "qtbase_$1.qm" NotoSans-Regular.ttf NotoSans-Bold.ttf; do
        grep -qiF "/$file" <<<"$2" || echo "$file is not loaded."
    done
    # Only dialogs and `render` load these, so try them in the folder that Qt has found.
    plugins=$(sed -En 's|^[^/]*(/.*)/platforms/libqxcb\.so$|\1|Ip' <<<"$2" | sort -u)
    libraries=$(sed -En 's|^[^/]*(/.*)/libQt6Core\.so.*|\1|p' <<<"$2" | sort -u)
    for file in iconengines/libqsvgicon.so imageformats/libqsvg.so printsupport/libcupsprintersupport.so \
        platforms/libqoffscreen.so; do
        if ! report=$(as_pupil LD_LIBRARY_PATH="$libraries" ldd "$plugins/$file" 2>&1) ||
            [[ $report == *"not found"* ]]; then
            echo "The plugin $file cannot be loaded: $report"
        fi
    done
}

# Usage: faults_of_window NAME LANGUAGE [ARGUMENT]...
# Prints a line for each fault, and leaves NAME.png in the results. The arguments replace the usual ones.
faults_of_window() {
    local picture=$results/$1.png log=$results/$1.log language=$2 window job process title maps try=0
    shift 2
    (($# > 0)) || set -- --lesson apple --language "$language"
    as_pupil DISPLAY="$DISPLAY" "${program[@]}" "$@" >"$log" 2>&1 &
    job=$!
    until window=$(xdotool search --onlyvisible --limit 1 --class windfall); do
        if ! kill -0 "$job" 2>/dev/null || ((++try > 600)); then
            echo "No window opens: $(<"$log")"
            kill -KILL "$(youngest_descendant "$job")" 2>/dev/null || true
            return
        fi
        sleep 0.2
    done
    for ((try = 0; try < 10; ++try)); do
        sleep 1
        import -window "$window" "$picture"
        shows_tree "$picture" && break
    done
    ((try < 10)) || echo "The artwork is missing."
    title=$(title_in "$language")
    [[ -n $title && $(xdotool getwindowname "$window") == "$title"* ]] || echo "The title is not '$title'."
    [[ ! -s $log ]] || echo "It complains: $(<"$log")"

    process=$(youngest_descendant "$job")
    maps=$(sed "s|$roots/mount||" "/proc/$process/maps")
    kill -KILL "$process"
    wait "$job" 2>/dev/null || true
    missing_files "$language" "$maps"
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Usage: expect_lesson NAME [LANGUAGE]... By default it tries every language in translations/.
expect_lesson() {
    local name=$1 languages=("${@:2}") language faults
    if ((${#languages[@]} == 0)); then
        mapfile -t languages < <(find "$root/translations" -name 'windfall_*.ts' | sed -E 's/.*windfall_(.+)\.ts/\1/' | sort)
    fi
    for language in "${languages[@]}"; do
        faults=$(faults_of_window "$name-$language" "$language")
        [[ -z $faults ]] || fail "$name, $language: $faults"
        echo "ok: $name opens the lesson in $language"
    done
}

# Usage: expect_fault WORDS LANGUAGE [ARGUMENT]... Shows that the check can fail.
expect_fault() {
    local faults
    faults=$(faults_of_window broken "${@:2}")
    [[ $faults == *"$1"* ]] || fail "The check should say '$1', but says: $faults"
    echo "ok: the check notices '$1'"
}
