# Scenes that tests and benchmarks share.
windfall_sources(sources)
add_library(windfall_test_scenes STATIC ${sources})
target_link_libraries(windfall_test_scenes PUBLIC windfall_app)
