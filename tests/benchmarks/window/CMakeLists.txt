# They need a display, and read Linux's counters.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(window_benchmark EXCLUDE_FROM_ALL WindowBenchmark.cpp)
    add_executable(frame_rate_benchmark EXCLUDE_FROM_ALL FrameRateBenchmark.cpp)
    foreach(benchmark window_benchmark frame_rate_benchmark)
        target_sources(${benchmark} PRIVATE ${PROJECT_SOURCE_DIR}/tests/ui/User.cpp)
        target_link_libraries(${benchmark} PRIVATE windfall_ui windfall_resources Qt6::Test)
    endforeach()
endif()
