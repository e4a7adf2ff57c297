#pragma once

#include "ui/present/Curtains.h"
#include "ui/present/Strokes.h"

#include <QGraphicsObject>

#include <map>

namespace windfall::ui {

class ClassView;

/// A sheet of glass over the class's view, which bears the curtains and the pen's strokes. A press that it
/// has no use for goes through.
class Glass : public QGraphicsObject {
    Q_OBJECT

public:
    enum class Tool { None, Pen, Curtain };

    explicit Glass(const ClassView& view);

    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    /// Each sheet has its own strokes.
    void turnTo(const QString& sheet);
    [[nodiscard]] const Strokes& strokes() const { return *m_strokes; }
    void undo();
    void clear();
    [[nodiscard]] bool isBlank() const { return m_blank; }
    /// Hides everything from the class, until the next press.
    void setBlank(bool blank);
    /// In this viewport, the teacher's own, one can see through the curtains. It may be null.
    void setPrivateViewport(const QWidget* viewport) { m_private = viewport; }
    /// While curtains are being placed, arrow keys choose and Enter draws or opens. Returns false for any
    /// other.
    bool handleKey(int key);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* viewport) override;

signals:
    void changed();

protected:
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    void refresh();

    const ClassView& m_view;
    Tool m_tool = Tool::None;
    Curtains m_curtains;
    QString m_current; ///< the key of what the keyboard would put a curtain on
    std::map<QString, Strokes> m_sheets;
    Strokes* m_strokes;
    QPolygonF m_wet; ///< the stroke that is being drawn
    const QWidget* m_private = nullptr;
    bool m_blank = false;
};

} // namespace windfall::ui
