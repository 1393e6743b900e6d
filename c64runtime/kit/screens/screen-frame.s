; What every screen has: it takes the view over, loads the pages, reads the keys, and gives the view back.

.include "screens.inc"

byte_settings menu_keys, menu_colour, tab_count, cursor_sound, confirm_sound
word_settings tab_files, tab_names
.import port_in_play, view_memory, split_chars, shown_control_x, shown_control_y, shown_enable, shown_delay

CONTROL_Y = DISPLAY_ON | SCROLL_MASK

; These come first, where a page may cover them.
.include "glyphs.inc"

; In:  A a page's file, or 0 for the pause menu.
.proc run_screen
    tsx
    stx stack
    sta page_file
    ldx #0
:   lda own_glyphs,x
    sta glyphs,x
    inx
    bne :-
    jsr swap_settings
    lda #SCROLL_MASK
    sta shown_control_x
    lda #CONTROL_Y
    ldx #EMPTY_LIST
    ldy #EMPTY_LIST
    jsr find_split_delay
    sta shown_delay
    falls_into open_page
.endproc

; Loads page_file, or the pause menu's present page, and runs it. It may be jumped to from any depth.
.proc open_page
    ldx stack
    txs
    jsr pause_video
    copy_word load_to, #SCREENS_START
    lda #0
    sta chosen
    sta top_entry
    sta sprites_shown
    lda page_file
  with tab_count
    bne load
    ldx menu_tab
    lda tab_files,x
  end_with
load:
    jsr loader_load
    lda #menu_colour
    jsr draw_frames
  with tab_count
    lda page_file
    bne run
    jsr print_tabs
  end_with
run:
    jmp page_run
.endproc

; Returns to the game once the keys are let go, so that they do nothing there.
.proc close_screen
    jsr await_turn
    lda held
    and #JOY_FIRE + menu_keys
    bne close_screen
    jsr hide_view
    ldx stack
    txs
    falls_into swap_settings
.endproc

; Exchanges the screen's settings with the game's.
.proc swap_settings
    ldx #settings_end - settings - 3
    ldy #0
next:
    lda settings,x
    sta pointer
    lda settings + 1,x
    sta pointer + 1
    lda (pointer),y
    pha
    lda settings + 2,x
    sta (pointer),y
    pla
    sta settings + 2,x
    dex
    dex
    dex
    bpl next
    rts

.macro setting address, value
    .word address
    .byte value
.endmacro

settings:
    setting port_in_play + 3, OPCODE_RTS ; so the game's loop only reads the joystick
    setting view_memory, TEXT_MEMORY
    setting split_chars, PANEL_MEMORY
    setting area + Area::colours, BLACK
    setting split_line, LAST_VIEW_LINE
    setting blackout, 0
    setting sprites_allowed, $ff
    setting VIC_SPRITE_X_HIGH, 0
    setting VIC_SPRITE_MULTICOLOUR, 0
    setting VIC_SPRITE_EXPAND_X, 0
    setting VIC_SPRITE_EXPAND_Y, 0
    setting VIC_SPRITE_BEHIND, BAR_SPRITES
settings_end:
.endproc

; Shows the screen for a frame.
; Out: A the JOY_ bits that have just been pressed, and `held`.   Changes: X, Y.
.proc await_turn
    lda #CONTROL_Y
    sta shown_control_y
    lda sprites_shown
    sta shown_enable
    jsr start_video
    jsr await_frame
    jsr play
    eor #$ff
    tax
    eor held
    stx held
    and held
    rts
.endproc

; The same, but the menu's key closes the screen, and left and right turn the pause menu's pages.
.proc read_keys
    jsr await_turn
    tax
    and #menu_keys
    bne close_screen
  with tab_count
    lda page_file
    bne done
    ldy menu_tab
    txa
    and #JOY_SIDES
    beq done
    and #JOY_LEFT
    bne back
    iny
    cpy #tab_count
    bcc turn
    ldy #0
    beq turn
back:
    dey
    bpl turn
    ldy #<(tab_count - 1)
turn:
    sty menu_tab
    jsr click
    jmp open_page
  end_with
done:
    txa
    rts
.endproc

; These two play the menus' sounds.   Changes: A.
.proc confirm
    lda #confirm_sound
    jmp game + Game::start_sound
.endproc

.proc click
    lda #cursor_sound
    jmp game + Game::start_sound
.endproc

  with tab_count
; Changes: A, X, Y, text.
.proc print_tabs
    place 2, 1, YELLOW
    copy_word text, #tab_names
    ldx #0
next:
    lda #0
    ldy #GREY
    cpx menu_tab
    bne :+
    lda #YELLOW
    sta ink
    lda #SIGN_CURSOR
    ldy #WHITE
:   jsr put
    sty ink
    txa
    pha
    jsr print
    pla
    tax
    inx
    cpx #tab_count
    bcc next
    rts
.endproc
  end_with

.include "printing.inc"
.include "list.inc"

section variables
stack:         .res 1
page_file:     .res 1
sprites_shown: .res 1
held:          .byte $ff ; what is held at first is not pressed
