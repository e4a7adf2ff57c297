# It needs a display, and reads Linux's counters.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(window_benchmark EXCLUDE_FROM_ALL WindowBenchmark.cpp ${PROJECT_SOURCE_DIR}/tests/ui/User.cpp)
    target_link_libraries(window_benchmark PRIVATE windfall_ui windfall_resources Qt6::Test)
endif()
