find_package(Qt6 REQUIRED COMPONENTS Test)

# Builds every source of the current folder into one executable, with one test for each *Test.cpp.
function(windfall_add_tests target)
    windfall_sources(sources)
    add_executable(${target} ${sources} ${PROJECT_SOURCE_DIR}/tests/support/Suite.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE Qt6::Test ${ARGN})
    target_compile_definitions(${target} PRIVATE WINDFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_precompile_headers(${target} PRIVATE <QTest> <nlohmann/json.hpp>)
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES
            TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    endforeach()
endfunction()

add_subdirectory(app)
add_subdirectory(ui)
add_subdirectory(benchmarks/window)
