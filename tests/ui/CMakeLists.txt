windfall_add_tests(ui_tests windfall_ui windfall_resources)
target_compile_definitions(ui_tests PRIVATE WINDFALL_PROGRAM="$<TARGET_FILE:windfall>")
add_dependencies(ui_tests windfall)
