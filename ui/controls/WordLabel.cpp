#include "ui/controls/WordLabel.h"

#include <QPainter>
#include <QRegularExpression>
#include <QStyle>

#include <algorithm>

namespace windfall::ui {

QString withSoftHyphens(const QString& text, const QFontMetrics& metrics, int width) {
    // Before the consonant that begins a syllable, which is mostly right in German and Spanish.
    static const QRegularExpression syllable(QStringLiteral(
        "(?<=\\p{L}{3})(?<![bcdfgkpt](?=[lr])|s(?=ch)|c(?=[hk])|sch(?=[lmrw])|l(?=l)|r(?=r))"
        "(?=(sch[lmrw]?|c[hk]|ll|rr|[bcdfgkpt][lr]|[b-df-hj-np-tv-zßñ])[aeiouyäöüáéíóú]\\p{L})"));
    QStringList words = text.split(u' ');
    for (QString& word : words) {
        if (metrics.horizontalAdvance(word) > width) {
            word.replace(syllable, QString(QChar::SoftHyphen));
        }
    }
    return words.join(u' ');
}

WordLabel::WordLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
}

int WordLabel::roomIn(int width) const {
    return width - contentsMargins().left() - contentsMargins().right();
}

QString WordLabel::brokenFor(int width) const {
    if (!wordWrap() || QLabel::minimumSizeHint().width() <= width) {
        return {};
    }
    const QString broken = withSoftHyphens(text(), fontMetrics(), roomIn(width));
    return broken != text() ? broken : QString();
}

int WordLabel::heightForWidth(int width) const {
    const QString broken = brokenFor(width);
    if (broken.isEmpty()) {
        return QLabel::heightForWidth(width);
    }
    return fontMetrics().boundingRect(QRect(0, 0, roomIn(width), 0), Qt::TextWordWrap, broken).height() +
           contentsMargins().top() + contentsMargins().bottom();
}

QSize WordLabel::minimumSizeHint() const {
    constexpr int mostForAWord = 150; ///< px, that it asks its layout for
    const QSize whole = QLabel::minimumSizeHint();
    const int width = std::min({whole.width(), maximumWidth(), mostForAWord});
    return brokenFor(width).isEmpty() ? whole : QSize(width, whole.height());
}

void WordLabel::paintEvent(QPaintEvent* event) {
    const QString broken = brokenFor(width());
    if (broken.isEmpty()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    drawFrame(&painter);
    const auto flags = static_cast<int>(QStyle::visualAlignment(layoutDirection(), alignment()));
    style()->drawItemText(&painter, contentsRect(), flags | Qt::TextWordWrap, palette(), isEnabled(), broken,
                          foregroundRole());
}

} // namespace windfall::ui
