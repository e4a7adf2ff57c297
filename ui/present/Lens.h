#pragma once

#include <QGraphicsView>

namespace windfall::ui {

/// The size at which the class's view is laid out for a screen. It has the area of 960 × 540 whatever the
/// screen's, so the smallest type, 12 px, comes to 24 px at 1080p.
QSize layoutSizeFor(QSize screen);

/// Shows the whole of the class's view, magnified to fill it. Several may show the same one.
class Lens : public QGraphicsView {
    Q_OBJECT

public:
    explicit Lens(QGraphicsScene& scene, QWidget* parent = nullptr);

    [[nodiscard]] double magnification() const { return transform().m11(); }

signals:
    void resized();
    void closed();
    /// No widget of the class's view had a use for it.
    void keyUnused(QKeyEvent* event);

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void fit();
    void becomeFirstView();
};

} // namespace windfall::ui
