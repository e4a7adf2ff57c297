# Spoils a sound translation in each way that compare_translations should notice, one at a time.
set(sound [[<TS version="2.1" language="de">
<context><name>Panel</name>
<message><source>Step %1 of %2</source><translation>Von %2 Schritt %1</translation></message>
<message numerus="yes"><source>%n row(s)</source>
<translation><numerusform>eine Zeile</numerusform><numerusform>%n Zeilen</numerusform></translation></message>
</context>
<context><name>AppleControls</name>
<message><source>Moon; Earth</source><translation>Mond; Erde</translation></message>
</context>
<context><name>lesson apple</name>
<message><source>Its [velocity|speed] is **{v}**.</source>
<translation>Sein [velocity|Tempo] ist **{v}**, also $v$.</translation></message>
</context></TS>]])
set(folder ${CMAKE_CURRENT_BINARY_DIR}/faults)
file(WRITE ${folder}/extracted.ts "${sound}")

function(expect status words right wrong)
    string(REPLACE "${right}" "${wrong}" spoilt "${sound}")
    file(WRITE ${folder}/windfall_de.ts "${spoilt}")
    execute_process(COMMAND ${COMPARE} ${folder}/extracted.ts ${folder}/windfall_de.ts
        RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(NOT result EQUAL status OR NOT output MATCHES "${words}")
        message(SEND_ERROR "With \"${wrong}\" for \"${right}\" it gave ${result}:\n${output}")
    endif()
endfunction()

expect(0 "4 messages, 0 faults" "Mond" "Luna")
expect(1 "missing: .Panel. Step %1 of %2.*stale: .Panel. Part %1 of %2" "Step" "Part")
expect(1 "unfinished" "<translation>Von" "<translation type=\"unfinished\">Von")
expect(1 "unfinished" "Von %2 Schritt %1" " ")
expect(1 "unfinished" "eine Zeile" "")
expect(1 "placeholders" "Schritt %1" "Schritt")
expect(1 "placeholders" "Von %2" "Von %3")
expect(1 "placeholders" "%n Zeilen" "Zeilen")
expect(1 "placeholders" "ist **{v}" "ist **{w}")
expect(1 "markup" "ist **{v}**" "ist **{v}")
expect(1 "markup" "velocity|Tempo" "Tempo|Tempo")
expect(1 "markup" "also $v$" "also $v")
expect(1 "number of names" "Mond;" "Mond,")
expect(2 "windfall_de.ts: " "</TS>" "")
