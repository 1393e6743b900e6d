; Takes the machine over from the boot code, and starts the game.

.include "engine.inc"
.include "video.inc"

.export prepare_game, begin_game ; for the front end

.import __ZP_START__, __ZP_SIZE__, __MORE_ZP_START__, __MORE_ZP_SIZE__, __BSS_RUN__
.import __ONCE_RUN__, __ONCE_SIZE__, __ACTOR_SLOTS_SIZE__, __AMID_SPRITES_RUN__
.import __ENGINE_START__, __ENGINE_SIZE__, __TABLES_START__, __PANEL_START__, __SPRITES_START__

.assert __ENGINE_START__ = ENGINE_START && __ENGINE_START__ + __ENGINE_SIZE__ = HEAP_START, lderror, "engine.cfg"
.assert __TABLES_START__ = TABLES_START && __PANEL_START__ = PANEL_START, lderror, "engine.cfg"
.assert __SPRITES_START__ = SPRITE_TABLES, lderror, "engine.cfg"
.assert TILESET_START + .sizeof(Tileset) <= TABLES_START, error, "the tileset runs into the tables"
.assert __ONCE_SIZE__ <= __ACTOR_SLOTS_SIZE__, lderror, "the code that runs once would outlast the start"
.assert __ACTOR_SLOTS_SIZE__ >= $200 && __ACTOR_SLOTS_SIZE__ <= $300, lderror, "begin_game clears them in three stretches"

; The code and constants of all that c64gameframework also does are no larger than its own. docs/performance.md says more.
.import __ACTORS_SIZE__, __START_SIZE__
CORE_BYTES = __START_SIZE__ + __BSS_RUN__ - (ENGINE_START + $100) + __ONCE_SIZE__
PEER_BYTES = 14526
.assert ENGINE_START - LOADER_START + CORE_BYTES + __ACTORS_SIZE__ <= PEER_BYTES, lderror, "the loader, the core and ACTORS are too large"

.zeropage
pointer: .res 2
temp:    .res 4

.segment "GAME"
    .tag Game ; the build fills it in

.segment "START"

; The engine's first byte. It can start only once from each load.
    jmp start

; Plays from Game::start. The screen must be off, and the beam measured.
.proc begin_game
    lda #0
    tax
:   sta __ONCE_RUN__,x
    sta __ONCE_RUN__ + __ACTOR_SLOTS_SIZE__ - $100,x
    sta __ONCE_RUN__ + $100,x
    inx
    bne :-
    jsr compact
    copy_word VIC_SPRITE_SHARED, game + Game::sprite_colours
    jsr init_panel
    ldx #.sizeof(Place) - 1
:   lda game + Game::start,x
    sta destination,x
    dex
    bpl :-
::enter_and_play := * ; a teleport sets the PC here
    jsr enter_place
    jmp play
.endproc

; A RESTORE key does nothing.
ignore_nmi:
    rti

; The actors' slots take this segment's place once the game begins.
.segment "ONCE"

; The start of a game that has no front end. It never returns.
.proc start
    ldx #$ff
    txs
    cld
    jsr prepare_game
    jsr measure_beam
    jmp begin_game
.endproc

; Sets the machine up, and loads the game's file. It leaves a loading picture on the screen.
; Changes: A, X, Y.
.proc prepare_game
    jsr clear_variables
    jsr init_hardware
    jsr init_sprites
    jsr init_cache

    copy_word load_to, #PANEL_START
    lda #PANEL_FILE
    jsr loader_load
    copy_word load_to, #game
    lda #GAME_FILE
    jsr loader_load
    copy_word level_start, load_to
    jsr game + Game::start_sides
    jmp init_resources
.endproc

; Zeroes the engine's zero page, and the variables that its file does not hold.
; Changes: A, X.
.proc clear_variables
    lda #0
    tax
:   sta __AMID_SPRITES_RUN__,x
    sta NMI_VECTOR - $100,x
    sta TABLES_START + $100,x
    inx
    bne :-
    ldx #<__ZP_SIZE__
:   sta <(__ZP_START__ - 1),x
    dex
    bne :-
    ldx #<__MORE_ZP_SIZE__
:   sta <(__MORE_ZP_START__ - 1),x
    dex
    bne :-
    rts
.endproc

; Silences the CIAs, and sets the registers that never change.
; Changes: A.
.proc init_hardware
    copy_word NMI_VECTOR, #ignore_nmi
    lda #CIA_ALL_IRQS_OFF
    sta CIA1_IRQ
    sta CIA2_IRQ
    lda CIA1_IRQ
    lda CIA2_IRQ

    lda CIA2_DIRECTION_A
    ora #%11
    sta CIA2_DIRECTION_A
    select_video_bank

    lda #0
    sta CIA1_DIRECTION_A ; both ports read joysticks
    sta CIA1_DIRECTION_B
    sta VIC_BORDER
    sta VIC_SPRITE_ENABLE
    sta VIC_SPRITE_X_HIGH
    sta VIC_SPRITE_MULTICOLOUR
    sta VIC_SPRITE_EXPAND_X
    sta VIC_SPRITE_EXPAND_Y
    sta VIC_SPRITE_BEHIND
    sta SID_VOLUME
    rts
.endproc
