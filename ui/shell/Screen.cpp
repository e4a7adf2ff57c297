#include "ui/shell/Screen.h"

#include "ui/controls/Widgets.h"
#include "ui/lessons/GlossaryView.h"
#include "ui/shell/ProfileBar.h"
#include "ui/stage/ArtCache.h"
#include "ui/theme/Theme.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPointer>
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
    : m_body(new QVBoxLayout), m_notice(makeLabel("warning")), m_title(makeLabel("title", title)) {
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
        m_section = makeLabel("muted", section + QStringLiteral(" ›"));
        m_section->setMinimumWidth(1);
        m_header->addWidget(m_section);
    }
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_header->addWidget(m_title, 1);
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
    auto* page = new QWidget;
    page->setLayout(m_body);
    column->addWidget(page, 1);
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
    // What the header's other buttons act on is hidden behind the glossary.
    if (const auto* button = qobject_cast<QPushButton*>(widget);
        button != nullptr && button != m_glossaryButton) {
        connect(button, &QPushButton::pressed, this, [this] {
            if (m_glossaryButton != nullptr) {
                m_glossaryButton->setChecked(false);
            }
        });
    }
}

void Screen::addGlossary(const std::function<QStringList()>& opening) {
    m_glossaryButton = makeButton("glossary", tr("Glossary"));
    m_glossaryButton->setCheckable(true);
    m_glossaryButton->setShortcut(Qt::Key_F2);
    addToHeader(m_glossaryButton);
    connect(m_glossaryButton, &QPushButton::toggled, this, [this, opening](bool shown) {
        if (shown) {
            openGlossary(opening());
        }
    });
}

void Screen::openGlossary(const QStringList& withheld) {
    const QPointer<QWidget> focused = focusWidget();
    auto* view = new GlossaryView(withheld);
    auto* page = new QWidget;
    (new QVBoxLayout(page))->addWidget(view);
    m_body->parentWidget()->hide();
    layout()->addWidget(page);
    page->show();
    view->setFocus();
    connect(view, &GlossaryView::closed, m_glossaryButton, &QPushButton::toggle);
    connect(
        m_glossaryButton, &QPushButton::toggled, page,
        [this, page, focused] {
            page->hide();
            page->deleteLater();
            m_body->parentWidget()->show();
            (focused != nullptr ? focused.data() : this)->setFocus();
        },
        Qt::SingleShotConnection);
}

void Screen::showNotice(const QString& message) {
    m_notice->setText(message);
    m_notice->setVisible(!message.isEmpty());
}

void Screen::showPupil(const QString& name) {
    if (!name.isEmpty()) {
        QLabel* label = makeLabel("muted", shortName(name, 110));
        label->setObjectName(QStringLiteral("pupil"));
        label->setAccessibleName(tr("Working as %1").arg(name));
        m_header->insertWidget(m_header->indexOf(m_title) + 1, label);
    }
}

bool Screen::event(QEvent* event) {
    // In a narrow window the section gives way to the title.
    if (event->type() == QEvent::Resize && m_section != nullptr) {
        int needed = m_title->sizeHint().width() + m_section->sizeHint().width() + 4 * m_header->spacing();
        for (int i = 0; i < m_header->count(); ++i) {
            const QWidget* widget = m_header->itemAt(i)->widget();
            if (widget != m_title && widget != m_section) {
                needed += m_header->itemAt(i)->sizeHint().width() + m_header->spacing();
            }
        }
        m_section->setVisible(needed <= width());
    }
    return QWidget::event(event);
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
