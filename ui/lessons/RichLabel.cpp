#include "ui/lessons/RichLabel.h"

#include "ui/lessons/TextWriter.h"

#include <QEvent>
#include <QPainter>
#include <QTextDocument>
#include <QtMath>

namespace windfall::ui {

RichLabel::RichLabel(QWidget* parent) : QLabel(parent), m_document(new QTextDocument(this)) {
    m_document->setDocumentMargin(0);
    m_document->setUndoRedoEnabled(false);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::NoTextInteraction);
}

void RichLabel::setRichText(const app::RichText& text) {
    m_text = text;
    write();
    setText(app::plainText(text));
    setAccessibleName(this->text());
    setHidden(text.empty());
}

void RichLabel::write() {
    m_document->clear();
    m_document->setDefaultFont(font());
    QTextCursor cursor(m_document);
    cursor.beginEditBlock();
    writeText(cursor, m_text);
    cursor.endEditBlock();
    updateGeometry();
    update();
}

QTextDocument& RichLabel::laidOut(int width) const {
    ensurePolished();
    const int room = std::max(1, width - contentsMargins().left() - contentsMargins().right());
    if (m_document->textWidth() != room) {
        m_document->setTextWidth(room);
    }
    return *m_document;
}

int RichLabel::heightForWidth(int width) const {
    return qCeil(laidOut(width).size().height()) + contentsMargins().top() + contentsMargins().bottom();
}

QSize RichLabel::sizeHint() const {
    constexpr int usualWidth = 260;
    const QTextDocument& document = laidOut(usualWidth);
    return QSize(qCeil(document.idealWidth()), qCeil(document.size().height())).grownBy(contentsMargins());
}

QSize RichLabel::minimumSizeHint() const {
    constexpr int leastWidth = 40;
    return {std::min(leastWidth, sizeHint().width()), fontMetrics().height()};
}

void RichLabel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange) {
        write();
    }
    QLabel::changeEvent(event);
}

void RichLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QTextDocument& document = laidOut(width());
    const int spare = std::max(0, contentsRect().height() - qCeil(document.size().height()));
    painter.translate(contentsRect().topLeft() +
                      QPoint(0, alignment().testFlag(Qt::AlignTop) ? 0 : spare / 2));
    document.drawContents(&painter);
}

} // namespace windfall::ui
