windfall_sources(sources)
add_library(windfall_physics STATIC ${sources})
target_link_libraries(windfall_physics PRIVATE Eigen3::Eigen Boost::headers muparser::muparser)
# The maths never reads errno. Vectors are passed by value only within one file, so their ABI does not matter.
if(NOT MSVC)
    target_compile_options(windfall_physics PRIVATE -fno-math-errno -Wno-psabi)
endif()
target_precompile_headers(windfall_physics PRIVATE
    <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string> <variant> <vector>)
