; Sound effects from scripts.

.include "engine.inc"
.include "script.inc"

.segment "STORY"

; The argument is an effect's number.
.proc command_sound
    lda script_arguments
    jmp game + Game::start_sound
.endproc
