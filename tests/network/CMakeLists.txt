# A plugin with which the real program plays a lesson by itself, while its system calls are traced.
add_library(pupil MODULE Pupil.cpp)
set_target_properties(pupil PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY plugins/generic)
target_link_libraries(pupil PRIVATE Qt6::Widgets Qt6::Test)

add_test(NAME NoNetworkTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/no-network
    $<TARGET_FILE:windfall> ${CMAKE_CURRENT_BINARY_DIR}/plugins)
set_tests_properties(NoNetworkTest PROPERTIES TIMEOUT ${test_timeout})
