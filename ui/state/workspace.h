#pragma once

#include "ui/state/importer.h"
#include "ui/state/recovery.h"
#include "ui/state/saver.h"
#include "ui/state/session.h"
#include "ui/state/sweeper.h"
#include "ui/state/toolbox.h"

namespace svmx {

/// All the state behind a window. Widgets hold none, and can be thrown away and built again.
struct Workspace {
    Session session;
    Document& document = session.document();
    Importer importer{document};
    Saver saver;
    Toolbox toolbox;
    Classroom classroom{document};
    Sweeper sweeper{session};
    Recovery recovery{document, classroom};
};

} // namespace svmx
