find_package(Qt6 REQUIRED COMPONENTS Test)

# Paths are in a header, not on the command line, so that ccache can share the other tests between clones.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/tests/support/Paths.h CONTENT "#pragma once
#define WINDFALL_SOURCE_DIR \"${PROJECT_SOURCE_DIR}\"
#define WINDFALL_PROGRAM \"$<TARGET_FILE:windfall>\"
")

if(WINDFALL_SANITIZED)
    set(test_timeout 7200)
else()
    set(test_timeout 600)
endif()

# Builds every source of the current folder into one executable, with one test for each *Test.cpp.
function(windfall_add_tests target)
    windfall_sources(sources)
    add_executable(${target} ${sources} ${PROJECT_SOURCE_DIR}/tests/support/Suite.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARGN})
    target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/generated)
    target_precompile_headers(${target} PRIVATE <QTest> <nlohmann/json.hpp>)
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES
            TIMEOUT ${test_timeout} ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    endforeach()
endfunction()

add_subdirectory(scenes)
add_subdirectory(fuzz)
add_subdirectory(physics)
add_subdirectory(app)
add_subdirectory(ui)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(monkey)
    add_subdirectory(network)
endif()
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*/CMakeLists.txt)
foreach(benchmark IN LISTS benchmarks)
    cmake_path(GET benchmark PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
if(WINDFALL_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
