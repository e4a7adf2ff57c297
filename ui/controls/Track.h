#pragma once

#include "app/stage/ColourRole.h"

#include <QSlider>

namespace windfall::ui {

/// A slider over real numbers, with marks that it snaps to. A click anywhere moves it there.
class Track : public QSlider {
    Q_OBJECT

public:
    struct Mark {
        double value = 0;
        QString name{};
        bool strong = false; ///< drawn as a diamond

        friend bool operator==(const Mark&, const Mark&) = default;
    };

    explicit Track(QWidget* parent = nullptr);

    void setSpan(double from, double to, double step);
    void setMarks(std::vector<Mark> marks);
    void setColour(std::optional<app::ColourRole> colour);
    /// These two do not emit moved().
    void showNumber(double number);
    void showReached(double number);

    /// As the user would.
    void moveTo(double number);

    [[nodiscard]] double number() const { return m_number; }
    [[nodiscard]] double from() const { return m_from; }
    [[nodiscard]] double to() const { return m_to; }
    [[nodiscard]] double step() const { return m_step; }
    [[nodiscard]] double xOf(double number) const;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// By the user.
    void moved(double number);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] double numberAt(int position) const;
    [[nodiscard]] bool hasNames() const;
    void paintMarks(QPainter& painter, double y) const;

    double m_from = 0;
    double m_to = 1;
    double m_step = 0.01;
    double m_number = 0;
    std::optional<double> m_reached;
    std::vector<Mark> m_marks;
    std::optional<app::ColourRole> m_colour;
};

} // namespace windfall::ui
