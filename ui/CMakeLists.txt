windfall_sources(sources)
add_library(windfall_ui STATIC ${sources})
set_target_properties(windfall_ui PROPERTIES AUTOMOC ON AUTOUIC ON)
target_link_libraries(windfall_ui PUBLIC windfall_app Qt6::Widgets Qt6::Charts PRIVATE Qt6::PrintSupport Qt6::Svg Qt6::UiTools)
target_precompile_headers(windfall_ui PRIVATE
    <QApplication> <QBoxLayout> <QGraphicsView> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QPainterPath>
    <QPushButton> <QThread> <nlohmann/json.hpp> <optional> <span> <variant>)

# The one file that uses Qt's private API.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
set_source_files_properties(theme/TextSize.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON INCLUDE_DIRECTORIES
    "$<FILTER:$<TARGET_PROPERTY:Qt6::GuiPrivate,INTERFACE_INCLUDE_DIRECTORIES>,INCLUDE,${Qt6_VERSION}>")
