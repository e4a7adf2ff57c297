#include "ui/shell/Card.h"

#include "ui/theme/Theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace windfall::ui {
namespace {

constexpr int pictureHeight = 104;
constexpr int radius = 10;
constexpr int margin = 12;

} // namespace

QPixmap cardPicture(const QString& name, QSize size, double pixelRatio, bool roundBelow) {
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRect({}, size).adjusted(0, 0, 0, roundBelow ? 0 : radius), radius - 1,
                            radius - 1);

    QSvgRenderer art(QStringLiteral(":/art/cards/%1.svg").arg(name));
    QRectF whole({}, art.viewBoxF().size().scaled(size, Qt::KeepAspectRatioByExpanding));
    whole.moveCenter(QRectF({}, size).center());
    QPixmap layer(picture.size());
    layer.setDevicePixelRatio(pixelRatio);
    layer.fill(Qt::white);
    {
        QPainter onLayer(&layer);
        art.render(&onLayer, whole);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.drawPixmap(0, 0, layer);
    return picture;
}

Card::Card(Face face) : m_face(std::move(face)) {
    setAccessibleName(m_face.title);
    setAccessibleDescription(m_face.steps > 0 ? m_face.summary + u' ' + progressText() : m_face.summary);
    setToolTip(QStringLiteral("<p>%1</p>").arg(m_face.summary.toHtmlEscaped()));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(pictureHeight + (m_face.steps > 0 ? 102 : 80));
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    const QSize pictureSize(width() - 2, pictureHeight);
    if (m_picture.size() != pictureSize * devicePixelRatioF()) {
        m_picture = cardPicture(m_face.picture, pictureSize, devicePixelRatioF(), false);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.colour(Ink::Surface));
    painter.drawRoundedRect(rect(), radius, radius);
    painter.drawPixmap(1, 1, m_picture);
    const bool lit = hasFocus() || underMouse();
    const double inset = lit ? 1.5 : 0.5;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.colour(lit ? Ink::Accent : Ink::Border), 2 * inset));
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), radius, radius);

    const int room = width() - 2 * margin;
    painter.setPen(theme.colour(Ink::Text));
    painter.setFont(fontOf(15, true));
    painter.drawText(QRect(margin, pictureHeight + 8, room, 22), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_face.title, Qt::ElideRight, room));
    painter.setPen(theme.colour(Ink::Muted));
    painter.setFont(fontOf(13));
    const QRect lines(margin, pictureHeight + 32, room, 2 * painter.fontMetrics().lineSpacing() + 1);
    QString summary = m_face.summary;
    while (summary.contains(u' ') &&
           painter.boundingRect(lines, Qt::TextWordWrap, summary).height() > lines.height()) {
        summary = summary.section(u' ', 0, -2) + u'…';
    }
    painter.drawText(lines, Qt::TextWordWrap, summary);
    if (m_face.steps > 0) {
        paintProgress(painter, QRectF(margin, height() - 27, room, 18));
    }
}

QString Card::progressText() const {
    return m_face.done == m_face.steps ? tr("✓ Done") : tr("%1 of %2").arg(m_face.done).arg(m_face.steps);
}

void Card::paintProgress(QPainter& painter, const QRectF& line) const {
    const Theme theme = Theme::current();
    const bool finished = m_face.done == m_face.steps;
    const QString words = progressText();
    painter.setFont(fontOf(12, true));
    painter.setPen(theme.colour(finished ? Ink::Good : Ink::Muted));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, words);

    QRectF bar(line.left(), line.center().y() - 3,
               line.width() - painter.fontMetrics().horizontalAdvance(words) - 10, 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.colour(Ink::Track));
    painter.drawRoundedRect(bar, 3, 3);
    bar.setWidth(bar.width() * m_face.done / m_face.steps);
    painter.setBrush(theme.colour(finished ? Ink::Good : Ink::Accent));
    painter.drawRoundedRect(bar, 3, 3);
}

} // namespace windfall::ui
