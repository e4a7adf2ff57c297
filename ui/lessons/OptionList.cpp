#include "ui/lessons/OptionList.h"

#include "app/lessons/Language.h"
#include "ui/lessons/RichLabel.h"
#include "ui/theme/Theme.h"

#include <QButtonGroup>
#include <QPainter>
#include <QRadioButton>
#include <QVBoxLayout>

namespace windfall::ui {
namespace {

class OptionButton : public QRadioButton {
public:
    explicit OptionButton(const app::ShownOption& option) {
        setObjectName(option.id);
        setAccessibleName(app::plainText(option.text));
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        auto* words = new RichLabel(this);
        words->setFont(fontOf(15));
        words->setRichText(option.text);
        words->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* inside = new QVBoxLayout(this);
        inside->setContentsMargins(app::isRightToLeft() ? QMargins(8, 9, 38, 9) : QMargins(38, 9, 8, 9));
        inside->addWidget(words);
    }

    [[nodiscard]] QSize sizeHint() const override { return layout()->sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return layout()->minimumSize(); }

protected:
    [[nodiscard]] bool hitButton(const QPoint& point) const override { return rect().contains(point); }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme theme = Theme::current();
        const QColor accent = theme.colour(Ink::Accent);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool strong = isChecked() || hasFocus();
        painter.setPen(QPen(strong || underMouse() ? accent : theme.colour(Ink::Border), strong ? 2 : 1,
                            hasFocus() ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(theme.colour(isChecked() ? Ink::AccentSoft : Ink::Surface));
        const double inset = strong ? 1 : 0.5;
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 8, 8);
        painter.setPen(isChecked() ? QPen(accent, 5) : QPen(theme.colour(Ink::Muted), 1.5));
        const QPointF centre(app::isRightToLeft() ? width() - 20 : 20, height() / 2.0);
        painter.drawEllipse(centre, isChecked() ? 6.5 : 8, isChecked() ? 6.5 : 8);
    }
};

} // namespace

OptionList::OptionList(QWidget* parent) : QWidget(parent), m_buttons(new QButtonGroup(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(7);
    connect(m_buttons, &QButtonGroup::buttonToggled, this, &OptionList::choiceChanged);
}

void OptionList::setOptions(const std::vector<app::ShownOption>& options) {
    for (const app::ShownOption& option : options) {
        auto* button = new OptionButton(option);
        m_buttons->addButton(button);
        layout()->addWidget(button);
    }
}

QString OptionList::chosen() const {
    return m_buttons->checkedButton() != nullptr ? m_buttons->checkedButton()->objectName() : QString();
}

void OptionList::choose(const QString& id) {
    for (QAbstractButton* button : m_buttons->buttons()) {
        button->setChecked(button->objectName() == id);
    }
}

void OptionList::moveChoice(int direction) {
    const QList<QAbstractButton*> buttons = m_buttons->buttons();
    const qsizetype next = buttons.indexOf(m_buttons->checkedButton()) + direction;
    QAbstractButton* button = buttons[std::clamp<qsizetype>(next, 0, buttons.size() - 1)];
    if (!button->isHidden()) {
        button->setChecked(true);
    }
}

void OptionList::settle() {
    for (QAbstractButton* button : m_buttons->buttons()) {
        button->setVisible(button->isChecked());
    }
}

} // namespace windfall::ui
