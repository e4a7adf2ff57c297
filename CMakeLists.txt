cmake_minimum_required(VERSION 3.25)
project(Windfall VERSION 0.1.0 DESCRIPTION "A desktop mechanics lab" LANGUAGES CXX)

option(WINDFALL_WARNINGS_AS_ERRORS "Treat compiler warnings as errors" OFF)
option(WINDFALL_BENCHMARKS "Build the benchmarks, which need Box2D and Chipmunk" OFF)

include(cmake/Toolchain.cmake)
include(CTest)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts PrintSupport Svg UiTools LinguistTools)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Boost 1.74 REQUIRED CONFIG)
find_package(muparser 2.3.3 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_subdirectory(physics)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(ui)
add_subdirectory(translations)

add_executable(windfall app/main.cpp)
target_link_libraries(windfall PRIVATE windfall_ui windfall_resources)
target_compile_definitions(windfall PRIVATE WINDFALL_VERSION="${PROJECT_VERSION}")

add_subdirectory(packaging)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
