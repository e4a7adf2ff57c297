windfall_sources(sources)
add_library(windfall_physics STATIC ${sources})
target_link_libraries(windfall_physics PRIVATE Eigen3::Eigen Boost::headers muparser::muparser)
target_precompile_headers(windfall_physics PRIVATE
    <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string> <variant> <vector>)
