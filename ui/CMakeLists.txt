windfall_sources(sources)
add_library(windfall_ui STATIC ${sources})
set_target_properties(windfall_ui PROPERTIES AUTOMOC ON AUTOUIC ON)
target_link_libraries(windfall_ui PUBLIC windfall_app Qt6::Widgets Qt6::Charts PRIVATE Qt6::PrintSupport Qt6::Svg Qt6::UiTools)
target_precompile_headers(windfall_ui PRIVATE
    <QApplication> <QBoxLayout> <QGraphicsView> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QPainterPath>
    <QPushButton> <QThread> <nlohmann/json.hpp> <optional> <span> <variant>)
