#include "ui/shell/Screen.h"

#include "ui/controls/Widgets.h"
#include "ui/stage/ArtCache.h"
#include "ui/theme/Theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QSettings>

namespace windfall::ui {
namespace {

constexpr const char* themeKey = "theme";

/// As they are stored, in the order of Theme::Mode.
QStringList themeIds() {
    return {QStringLiteral("light"), QStringLiteral("dark"), QStringLiteral("high-contrast")};
}

QLabel* makeLogo() {
    constexpr int size = 34;
    auto* logo = new QLabel;
    QPixmap picture =
        renderArt(QStringLiteral(":/icons/windfall.svg"), QSize(size, size) * logo->devicePixelRatioF());
    picture.setDevicePixelRatio(logo->devicePixelRatioF());
    logo->setPixmap(picture);
    return logo;
}

} // namespace

void restoreTheme() {
    const qsizetype index = themeIds().indexOf(QSettings().value(themeKey).toString());
    Theme(index < 0 ? Theme::Mode::Light : static_cast<Theme::Mode>(index)).apply();
}

Screen::Screen(const QString& section, const QString& title)
    : m_body(new QVBoxLayout), m_notice(makeLabel("warning")) {
    QFrame* bar = makeFrame("bar");
    m_header = new QHBoxLayout(bar);
    m_header->setContentsMargins(12, 7, 12, 7);
    m_header->setSpacing(8);
    if (section.isEmpty()) {
        m_header->addWidget(makeLogo());
    } else {
        QPushButton* back = makeButton("home", tr("‹ Home"));
        connect(back, &QPushButton::clicked, this, &Screen::left);
        m_header->addWidget(back);
        m_header->addSpacing(8);
        m_header->addWidget(makeLabel("muted", section + QStringLiteral(" ›")));
    }
    QLabel* name = makeLabel("title", title);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_header->addWidget(name, 1);
    m_header->addWidget(makeViewButton());
    setWindowTitle(title);

    m_notice->setObjectName(QStringLiteral("notice"));
    m_notice->setWordWrap(true);
    m_notice->hide();
    m_body->setContentsMargins(12, 10, 12, 12);
    m_body->setSpacing(10);
    m_body->addWidget(m_notice);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addLayout(m_body, 1);
}

QPushButton* Screen::makeViewButton() {
    QPushButton* button = makeMenuButton("view", tr("View"));
    auto* group = new QActionGroup(button);
    const QStringList names{tr("Light"), tr("Dark"), tr("High contrast")};
    for (qsizetype i = 0; i < names.size(); ++i) {
        const Theme theme(static_cast<Theme::Mode>(i));
        QAction* action = button->menu()->addAction(names[i], this, [theme, id = themeIds()[i]] {
            QSettings().setValue(themeKey, id);
            theme.apply();
        });
        action->setCheckable(true);
        action->setChecked(theme.mode() == Theme::current().mode());
        group->addAction(action);
    }
    button->menu()->addSeparator();
    addAction(button->menu()->addAction(tr("Full screen"), Qt::Key_F11, this, [this] {
        window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen);
    }));
    return button;
}

void Screen::addToHeader(QWidget* widget) {
    m_header->insertWidget(m_header->count() - 1, widget);
}

void Screen::showNotice(const QString& message) {
    m_notice->setText(message);
    m_notice->setVisible(!message.isEmpty());
}

void Screen::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        event->ignore();
    } else if (window()->isFullScreen()) {
        window()->showNormal();
    } else {
        emit left();
    }
}

} // namespace windfall::ui
