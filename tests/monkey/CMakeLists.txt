windfall_sources(sources)
add_executable(monkey ${sources} ${PROJECT_SOURCE_DIR}/tests/ui/User.cpp)
target_link_libraries(monkey PRIVATE windfall_ui windfall_resources Qt6::Test)
target_include_directories(monkey PRIVATE ${PROJECT_BINARY_DIR}/generated)

add_test(NAME MonkeyTest COMMAND monkey --actions 1000 --stay 35)
set_tests_properties(MonkeyTest PROPERTIES TIMEOUT ${test_timeout})
