#include "ui/shell/Screen.h"

#include "app/worker/Experiment.h"
#include "ui/controls/Widgets.h"
#include "ui/controls/WrappingRow.h"
#include "ui/export/Exporter.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/GlossaryView.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/paper/ReportDesk.h"
#include "ui/present/Presentation.h"
#include "ui/shell/ProfileBar.h"
#include "ui/shell/TakingOver.h"
#include "ui/shell/ViewButton.h"
#include "ui/stage/ArtCache.h"
#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPointer>

namespace windfall::ui {
namespace {

constexpr const char* presentsProperty = "presentsWhateverOpens";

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

void presentWhateverOpens(QWidget& window) {
    window.setProperty(presentsProperty, true);
}

Screen::Screen(const QString& section, const QString& title)
    : m_body(new QVBoxLayout), m_notice(makeLabel("warning")), m_title(makeLabel("title", title)) {
    QFrame* bar = makeFrame("bar");
    m_header = new WrappingRow(bar);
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
    m_header->addWidget(makeViewButton(*this));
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

/// First, so that the lab is back among the other widgets when they go.
Screen::~Screen() {
    delete m_presentation;
}

void Screen::addToHeader(QWidget* widget) {
    m_header->insertWidget(m_header->count() - 1, widget);
    // What the header's other buttons act on may be hidden behind a page.
    if (const auto* button = qobject_cast<QPushButton*>(widget);
        button != nullptr && button != m_glossaryButton) {
        // A press on a menu's button is told only once the menu has acted, perhaps by opening a page.
        button->menu() != nullptr ? connect(button->menu(), &QMenu::aboutToShow, this, &Screen::closePage)
                                  : connect(button, &QPushButton::pressed, this, &Screen::closePage);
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
    auto* view = new GlossaryView(withheld);
    auto* page = new QWidget;
    (new QVBoxLayout(page))->addWidget(view);
    page->setFocusProxy(view);
    showPage(page);
    connect(view, &GlossaryView::closed, m_glossaryButton, &QPushButton::toggle);
    connect(
        m_glossaryButton, &QPushButton::toggled, page,
        [this, page] {
            closePage();
            page->deleteLater();
        },
        Qt::SingleShotConnection);
}

void Screen::showPage(QWidget* page) {
    if (m_page == nullptr) {
        m_focusedBefore = focusWidget();
    } else {
        m_page->hide();
    }
    m_page = page;
    m_body->parentWidget()->hide();
    if (layout()->indexOf(page) < 0) {
        layout()->addWidget(page);
    }
    page->show();
    page->setFocus();
}

void Screen::closePage() {
    if (m_page == nullptr) {
        return;
    }
    std::exchange(m_page, nullptr)->hide();
    m_body->parentWidget()->show();
    (m_focusedBefore != nullptr ? m_focusedBefore.data() : this)->setFocus();
    if (m_glossaryButton != nullptr) {
        m_glossaryButton->setChecked(false);
    }
}

QMenu* Screen::moreMenu() {
    if (m_moreButton == nullptr) {
        m_moreButton = makeMenuButton("more", tr("More"));
        addToHeader(m_moreButton);
    }
    return m_moreButton->menu();
}

void Screen::offerLab() {
    // A screen within another, such as a preview, leaves this to neither.
    const auto screenOf = [](const QWidget* widget) {
        QWidget* above = widget->parentWidget();
        while (above != nullptr && qobject_cast<Screen*>(above) == nullptr) {
            above = above->parentWidget();
        }
        return above;
    };
    auto* lab = findChild<Lab*>();
    if (m_shownLab != nullptr || lab == nullptr || screenOf(lab) != this || screenOf(this) != nullptr) {
        return;
    }
    m_shownLab = lab;
    new Exporter(*lab, *this, *moreMenu());
    moreMenu()->addAction(tr("Lab report…"), this, &Screen::openReport);
    QPushButton* button = makeButton("present", tr("Present"));
    button->setShortcut(Qt::Key_F5);
    button->setToolTip(tr("Show this to a class, large and in full screen (F5)"));
    connect(button, &QPushButton::clicked, this, [this] { setPresenting(true); });
    addToHeader(button);
    // Now rather than in a moment, so that the title makes room for them.
    button->show();
    m_moreButton->show();
    fitHeader();
    if (window()->property(presentsProperty).toBool() && window()->isFullScreen()) {
        setPresenting(true);
    }
}

void Screen::reopen() {
    if (m_reopening) {
        m_reopening();
    }
}

void Screen::takeOver(Screen& old) {
    auto* lab = findChild<Lab*>();
    if (old.m_shownLab == nullptr || lab == nullptr) {
        return;
    }
    copySetUp(*old.m_shownLab, *lab);
    lab->takeOver(*old.m_shownLab);
    if (old.m_report != nullptr) {
        makeReport();
        copyEntries(*old.m_report, *m_report);
    }
}

void Screen::makeReport() {
    m_report = new ReportDesk(*findChild<Lab*>(), qobject_cast<LessonScreen*>(this), windowTitle(), m_pupil);
    m_report->setParent(this);
    m_report->hide();
    connect(m_report, &PaperDesk::closed, this, &Screen::closePage);
}

void Screen::openReport() {
    if (m_report == nullptr) {
        makeReport();
    }
    m_report->gather();
    showPage(m_report);
}

void Screen::setPresenting(bool presenting) {
    if (m_shownLab == nullptr || presenting == m_presenting) {
        return;
    }
    closePage();
    m_presenting = presenting;
    if (presenting) {
        emit presentingChanged(true);
    } else {
        m_presentation->stop();
    }
    m_header->parentWidget()->setHidden(presenting);
    m_body->parentWidget()->setHidden(presenting);
    if (!presenting) {
        setFocus();
        emit presentingChanged(false);
        return;
    }
    if (m_presentation == nullptr) {
        m_presentation = new Presentation(*m_shownLab, qobject_cast<LessonScreen*>(this), this);
        connect(m_presentation, &Presentation::leaveWanted, this, [this] { setPresenting(false); });
        layout()->addWidget(m_presentation);
    }
    m_presentation->start();
}

void Screen::showNotice(const QString& message) {
    m_notice->setText(message);
    m_notice->setVisible(!message.isEmpty());
}

void Screen::showPupil(const QString& name) {
    m_pupil = name;
    if (!name.isEmpty()) {
        QLabel* label = makeLabel("muted", shortName(name, 110));
        label->setObjectName(QStringLiteral("pupil"));
        label->setAccessibleName(tr("Working as %1").arg(name));
        m_header->insertWidget(m_header->indexOf(m_title) + 1, label);
    }
}

void Screen::setTitle(const QString& title) {
    setWindowTitle(title);
    fitHeader();
}

QAction* Screen::offerSandbox(const app::Experiment& experiment) {
    return moreMenu()->addAction(tr("Open in sandbox"), this, [this, &experiment] {
        if (experiment.isOpen()) {
            emit sandboxWanted(experiment);
        }
    });
}

/// In a narrow window the section gives way to the title, which is then cut short. Where too little of it
/// would be left, the buttons go on to a second line.
void Screen::fitHeader() {
    constexpr int leastTitleWidth = 130;
    const int spacing = m_header->spacing();
    int room = width() - m_header->contentsMargins().left() - m_header->contentsMargins().right();
    for (int i = 0; i < m_header->count(); ++i) {
        const QLayoutItem* item = m_header->itemAt(i);
        if (item->widget() != m_title && (m_section == nullptr || item->widget() != m_section)) {
            room -= item->sizeHint().width() + (item->isEmpty() ? 0 : spacing);
        }
    }
    m_title->ensurePolished();
    const QFontMetrics metrics = m_title->fontMetrics();
    const int whole = metrics.horizontalAdvance(windowTitle()) + 4;
    const bool wraps = room < std::min(whole, leastTitleWidth);
    const int given = wraps ? std::min(whole, window()->width() * 2 / 3) : room;
    m_title->setMinimumWidth(wraps ? given : 0);
    m_title->setText(metrics.elidedText(windowTitle(), Qt::ElideRight, given - 2));
    if (m_section != nullptr) {
        m_section->setVisible(whole + m_section->sizeHint().width() + 2 * spacing <= room);
    }
}

bool Screen::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitHeader();
    } else if (event->type() == QEvent::Show) {
        offerLab();
    } else if (event->type() == QEvent::Hide && !event->spontaneous()) {
        setPresenting(false);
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
