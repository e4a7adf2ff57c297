windfall_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(windfall_app STATIC ${sources})
set_target_properties(windfall_app PROPERTIES AUTOMOC ON)
target_link_libraries(windfall_app PUBLIC windfall_physics Qt6::Core nlohmann_json::nlohmann_json PRIVATE Boost::headers)
target_precompile_headers(windfall_app PRIVATE
    <QCoreApplication> <QFile> <QString> <QStringList> <nlohmann/json.hpp> <optional> <variant>)
