#pragma once

#include "ui/editor/Tool.h"

namespace windfall::ui {

/// Makes something from several points. Each click gives one, and a drag gives both its ends.
class ClickTool : public Tool {
public:
    /// With a count of 0 it goes on until the last point is clicked again, or the first. `prompts` say what
    /// to do after one point, after two, and so on.
    ClickTool(Document& document, QString name, app::Maker maker, std::size_t count, QStringList prompts)
        : Tool(document), m_name(std::move(name)), m_maker(std::move(maker)), m_count(count),
          m_prompts(std::move(prompts)) {}

    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    bool release(const Pointer& pointer, bool dragged) override;
    bool cancel() override;
    void paint(QPainter& painter, Picture& picture) const override;
    [[nodiscard]] QString hint() const override;

private:
    void add(const Pointer& pointer);
    [[nodiscard]] bool isOneShort() const { return m_points.size() + 1 == m_count; }

    QString m_name;
    app::Maker m_maker;
    std::size_t m_count;
    QStringList m_prompts;
    std::vector<Vec2> m_points;
    std::optional<Pointer> m_next;
    bool m_complete = false;
};

} // namespace windfall::ui
