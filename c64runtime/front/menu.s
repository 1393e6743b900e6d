; Runs the title menu by the joystick. pages.s says what is on it.

.include "front.inc"

.segment "FRONT"

held:        .byte JOY_ALL ; whatever is held at first is not a push
slots_known: .byte 0

; It goes on to the game. The screen must be off.
.proc run_menu
    ldx #$ff
    txs
    lsr slots_known
    bcs :+
    lda game + Game::save_slots
    beq :+
    jsr read_slots
:   lda game + Game::title_music
    ldx game + Game::title_music + 1
    jsr game + Game::start_music
    jsr stop_video ; which a request for a disk side starts
    jsr open_screen
    jsr open_pages
    falls_into menu_frame
.endproc

; Shows one frame after another, until an item leaves the menu.
.proc menu_frame
    jsr show_screen
    lda CIA1_PORT_A
    eor #$ff
    tax
    eor held
    stx held
    and held
    jsr obey
    jmp menu_frame
.endproc

; In:  A the switches that have just closed.   Changes: A, X, Y, pointer, temp.
.proc obey
    ldx chosen_item
    .assert JOY_UP = 1 && JOY_DOWN = 2, error, "these are shifted out"
    lsr
    bcs up
    lsr
    bcs down
    ldy page_items,x
    cpy #<first_switch
    bcs :+
    and #JOY_FIRE >> 2
:   and #(JOY_LEFT | JOY_RIGHT | JOY_FIRE) >> 2
    beq done
    lda item_table,y
    sta action
    lda item_table + 1,y
    sta action + 1
action = * + 1
    jsr a:0
    jmp follow_beam ; a new page takes this frame's time for colouring

up: dex
    bpl :+
    ldx item_count
    bne up
:   lda item_colours,x
    cmp #ITEM_COLOUR
    bne up
    beq choose
down:
    inx
    cpx item_count
    bcc :+
    ldx #0
:   lda item_colours,x
    cmp #ITEM_COLOUR
    bne down
choose:
    stx chosen_item
done:
    rts
.endproc

; Ends the title music, fades out and turns the screen off.
; Changes: A, X, Y, pointer, temp.
.proc leave_menu
    sec
    ror game + Game::title_music + 1 ; after_title, for the kit
    lda #MUSIC_STOPS
    jsr game + Game::start_music
:   jsr close_screen
    bne :-
    rts
.endproc
