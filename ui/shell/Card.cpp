#include "ui/shell/Card.h"

#include "ui/controls/WordLabel.h"
#include "ui/theme/Theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace windfall::ui {
namespace {

constexpr int radius = 10;
constexpr int margin = 10;
constexpr int progressHeight = 24;

QString fitted(const QString& text, const QFont& font, const QRect& room) {
    return withSoftHyphens(text, QFontMetrics(font), room.width());
}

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
    setAccessibleDescription(m_face.steps == 0 ? m_face.summary : m_face.summary + u' ' + progressText());
    if (isTile()) {
        setToolTip(QStringLiteral("<p>%1</p>").arg(m_face.summary.toHtmlEscaped()));
    }
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

QFont Card::titleFont() const {
    return fontOf(isTile() ? 12 : 15, true);
}

const Card::Plan& Card::planFor(int width) const {
    if (m_plan.width == width) {
        return m_plan;
    }
    const int side = isTile() ? 3 : margin;
    const auto place = [&](const QString& text, const QFont& font, int top) {
        const QRect room(side, top, width - 2 * side, 0);
        return room.adjusted(
            0, 0, 0,
            QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, fitted(text, font, room)).height());
    };
    m_plan = {width, {1, 1, width - 2, isTile() ? 48 : (m_face.isWide ? 76 : 92)}};
    m_plan.title = place(m_face.title, titleFont(), m_plan.picture.bottom() + (isTile() ? 4 : 8));
    if (isTile()) {
        m_plan.height = m_plan.title.bottom() + 6;
    } else {
        m_plan.summary = place(m_face.summary, fontOf(13), m_plan.title.bottom() + 3);
        m_plan.height = m_plan.summary.bottom() + 5 + (m_face.isWide ? 4 : progressHeight);
    }
    return m_plan;
}

int Card::heightForWidth(int width) const {
    return planFor(width).height;
}

QSize Card::sizeHint() const {
    return minimumSizeHint();
}

QSize Card::minimumSizeHint() const {
    return isTile() ? QSize(70, 70) : QSize(100, 90);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    const Plan& plan = planFor(width());
    if (m_picture.size() != plan.picture.size() * devicePixelRatioF()) {
        m_picture = cardPicture(m_face.picture, plan.picture.size(), devicePixelRatioF(), false);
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

    painter.setPen(theme.colour(Ink::Text));
    painter.setFont(titleFont());
    painter.setLayoutDirection(layoutDirection());
    if (isTile()) {
        painter.drawText(plan.title.adjusted(0, 0, 0, height() - plan.height),
                         Qt::TextWordWrap | Qt::AlignCenter,
                         fitted(m_face.title, painter.font(), plan.title));
        return;
    }
    painter.drawText(plan.title, Qt::TextWordWrap, fitted(m_face.title, painter.font(), plan.title));
    painter.setPen(theme.colour(Ink::Muted));
    painter.setFont(fontOf(13));
    painter.drawText(plan.summary, Qt::TextWordWrap, fitted(m_face.summary, painter.font(), plan.summary));
    if (!m_face.isWide) {
        paintProgress(painter, QRectF(margin, height() - progressHeight - 1, width() - 2 * margin, 18));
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
    painter.drawText(line, Qt::AlignRight | Qt::AlignAbsolute | Qt::AlignVCenter, words);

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
