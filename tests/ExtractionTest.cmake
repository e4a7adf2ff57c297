# Runs lupdate as the target update_translations does, and looks for a string from each kind of source.
file(REMOVE ${OUTPUT})
execute_process(COMMAND ${LUPDATE} -ts ${OUTPUT} ERROR_VARIABLE warnings COMMAND_ERROR_IS_FATAL ANY)
# A string that lupdate warns of may land in a context where the program never looks for it.
if(warnings MATCHES "\\.(cpp|h|ui):[0-9]+")
    message(FATAL_ERROR "${warnings}")
endif()
file(READ ${OUTPUT} extracted)

function(expect context source)
    string(FIND "${extracted}" "<name>${context}</name>" start)
    if(start LESS 0)
        message(FATAL_ERROR "The context \"${context}\" was not extracted.")
    endif()
    string(SUBSTRING "${extracted}" ${start} -1 rest)
    string(FIND "${rest}" "</context>" length)
    string(SUBSTRING "${rest}" 0 ${length} messages)
    string(FIND "${messages}" "<source>${source}</source>" found)
    if(found LESS 0)
        message(FATAL_ERROR "\"${source}\" was not extracted in the context \"${context}\".")
    endif()
endfunction()

expect("physics" "Mass")                    # TRANSLATABLE
expect("GoalTask" "Goal reached")           # tr()
expect("Course" "There is no lesson named “%1”.")
expect("AppleControls" "Bounciness")       # a Designer form
expect("course" "Start here")               # course.json
expect("lesson apple" "The falling apple")  # lesson.json
expect("scenes" "Height of the apple")      # a scene's stage
expect("scenes" "Thick air")                # playgrounds.json
