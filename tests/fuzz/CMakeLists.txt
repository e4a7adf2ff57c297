# The ordinary tests give these readers what the fuzzer once found.
add_library(windfall_test_readers STATIC Readers.cpp Seeds.cpp)
target_link_libraries(windfall_test_readers PUBLIC windfall_app)
target_include_directories(windfall_test_readers PRIVATE ${PROJECT_BINARY_DIR}/generated)

# Every build knows how to compile these, for the linter's sake. Only the preset "sanitize" can link them.
add_library(fuzzer_entry OBJECT EXCLUDE_FROM_ALL Fuzzer.cpp JsonMutator.cpp)
target_link_libraries(fuzzer_entry PUBLIC windfall_test_readers)

if(WINDFALL_SANITIZED)
    target_compile_options(fuzzer_entry PRIVATE -O1 -fno-sanitize=undefined)
    add_executable(fuzzer EXCLUDE_FROM_ALL)
    target_link_libraries(fuzzer PRIVATE fuzzer_entry windfall_resources)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
