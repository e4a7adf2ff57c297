#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <vector>

namespace windfall::ui {

class Document;
class Tool;

/// One entry of the palette.
struct ToolInfo {
    enum class Group { Select, Draw, Join, Push, Things };

    QString id;
    Group group;
    QString name;
    QString picture; ///< the path of an SVG file
    QString hint;
    Qt::Key key; ///< or Key_unknown
    std::function<std::unique_ptr<Tool>(Document&)> make;
};

/// The tool that selects comes first, and the ready things last.
std::vector<ToolInfo> allTools();

} // namespace windfall::ui
