# Programs that measure and print. They are not tests: see docs/benchmarks.md.
find_package(box2d REQUIRED)
find_library(CHIPMUNK chipmunk REQUIRED)

add_executable(solver_speed SolverSpeed.cpp)
target_link_libraries(solver_speed PRIVATE windfall_test_scenes box2d::box2d)

add_executable(solver_accuracy SolverAccuracy.cpp Box2dProblems.cpp ChipmunkProblems.cpp)
target_link_libraries(solver_accuracy PRIVATE windfall_test_scenes box2d::box2d ${CHIPMUNK})

# It asks glibc how much memory is in use.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(crowd_speed CrowdSpeed.cpp Engines.cpp)
    target_link_libraries(crowd_speed PRIVATE windfall_test_scenes box2d::box2d ${CHIPMUNK})
endif()

add_executable(cloth_speed ClothSpeed.cpp)
target_link_libraries(cloth_speed PRIVATE windfall_test_scenes)

add_executable(solver_soak SolverSoak.cpp)
target_link_libraries(solver_soak PRIVATE windfall_test_scenes)

target_compile_definitions(solver_speed PRIVATE WINDFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
