#pragma once

#include "ui/stage/Hand.h"

#include <QGraphicsView>

namespace windfall::ui {

class StageEditor;

/// Shows an experiment as a picture of a place. Its scene is in pixels, and has one item for each layer.
class StageView : public QGraphicsView {
    Q_OBJECT

public:
    explicit StageView(app::Experiment& experiment, QWidget* parent = nullptr);

    [[nodiscard]] const app::Experiment& experiment() const { return m_experiment; }
    [[nodiscard]] const StageOptions& options() const { return m_options; }
    void setOptions(const StageOptions& options);

    /// It may be null. The stage does not own it.
    void setEditor(StageEditor* editor) { m_editor = editor; }
    [[nodiscard]] const StageEditor* editor() const { return m_editor; }

    /// The keys that pick up and move things. Returns false for any other.
    bool handleKey(const QKeyEvent& event);

    [[nodiscard]] const Tools& tools() const { return m_tools; }
    /// As it was last drawn; null before that.
    [[nodiscard]] const Picture* picture() const { return m_picture ? &*m_picture : nullptr; }
    /// Draws what it shows on another painter, from its origin, without its frame and its buttons.
    void paintStill(QPainter& painter);

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    /// Returns false if there is nothing to show.
    bool compose(bool mayPose = true);
    /// Returns whether the editor has dealt with it.
    bool offerToEditor(const QMouseEvent& event);
    /// Those in the picture are of the experiment, and know nothing of a posed scene.
    [[nodiscard]] bool canUseTools() const;
    void recordChosenBodies();
    void paintFront(QPainter& painter, Picture& picture);

    app::Experiment& m_experiment;
    StageOptions m_options;
    StageOptions m_shown; ///< without what the editor shows in its own way
    StageEditor* m_editor = nullptr;
    ArtCache m_art;
    Tools m_tools;
    Hand m_hand;
    std::optional<Picture> m_picture;
    bool m_showsFocus = false;
};

} // namespace windfall::ui
