; Takes the machine over from the boot code, and starts the game.

.include "engine.inc"
.include "video.inc"

.export prepare_game, begin_game ; for the front end

.import __ZP_START__, __ZP_SIZE__, __MORE_ZP_START__, __MORE_ZP_SIZE__, __BSS_RUN__, __BSS_SIZE__
.import __ENGINE_START__, __ENGINE_SIZE__, __TABLES_START__, __PANEL_START__, __SPRITES_START__

.assert __ENGINE_START__ = ENGINE_START && __ENGINE_START__ + __ENGINE_SIZE__ = HEAP_START, lderror, "engine.cfg"
.assert __TABLES_START__ = TABLES_START && __PANEL_START__ = PANEL_START, lderror, "engine.cfg"
.assert __SPRITES_START__ = SPRITE_TABLES, lderror, "engine.cfg"
.assert TILESET_START + .sizeof(Tileset) <= TABLES_START, error, "the tileset runs into the tables"

; The code and constants of all that c64gameframework also does are no larger than its own. docs/performance.md says more.
.import __ACTORS_SIZE__
PEER_BYTES = 14526
.assert __BSS_RUN__ - LOADER_START + __ACTORS_SIZE__ <= PEER_BYTES, lderror, "the loader, the core and ACTORS are too large"

CIA_ALL_INTERRUPTS = $7f

.zeropage
pointer: .res 2
temp:    .res 4

.segment "GAME"
    .tag Game ; the build fills it in

.segment "START"

; The engine's first byte.
.proc start
    ldx #$ff
    txs
    cld
    jsr prepare_game
    jsr measure_beam
    ; falls into begin_game
.endproc

; Plays from Game::start. The screen must be off, and the beam measured.
.proc begin_game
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

; Zeroes the engine's zero page and variables.
; Changes: A, X, Y.
.proc clear_variables
    copy_word pointer, #__BSS_RUN__
    lda #0
    tay
    ldx #>(__BSS_SIZE__ + $ff)
:   sta (pointer),y
    iny
    bne :-
    inc pointer + 1
    dex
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
    copy_word NMI_VECTOR, #ignore_restore_key
    lda #CIA_ALL_INTERRUPTS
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

ignore_restore_key:
    rti
.endproc
