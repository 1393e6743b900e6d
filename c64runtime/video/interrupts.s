; The frame's raster interrupts: one starts the frame, the multiplexer's lead to the split, and the redraw starts among
; those. docs/engine.md has the timetable.

.include "engine.inc"
.include "story.inc"
.include "video.inc"

.export interrupt, next_handler, keep_sound, video_running, shown_control_y, shown_enable ; for display.s

REDRAW_LEAD = 9 ; lines that the redraw's set-up takes

.zeropage
split_line:  .res 1 ; the view's last line
redraw_line: .res 1 ; when to look whether the next frame needs a redraw
band_line:   .res 1 ; when that may start to draw

.segment "MORE_ZEROPAGE": zeropage
sound_scratch: .res 4

.bss
frames_missed:   .res 1 ; counts the frames that had to repeat the one before
frames_begun:    .res 1
shown_x:         .res 2 ; the camera, in the frame on display
shown_y:         .res 2
shown_control_x: .res 1
shown_control_y: .res 1
shown_scroll:    .res 1 ; the fine one, downwards
shown_enable:    .res 1
shown_list:      .res 1
shown_delay:     .res 1
video_running:   .res 1
view_hidden:     .res 1 ; not 0 between areas, when no frame is due
chars_high:      .res 1

.rodata
list_starts: ; for each frame of the queue
  .repeat QUEUE_SIZE, i
    .byte i * LIST_SIZE
  .endrepeat

.code

; Every raster interrupt. It saves the registers and the port, and goes to next_handler with X the next_sprite.
interrupt:
    sta saved_a
    stx saved_x
    sty saved_y
    lda CPU_PORT
    sta saved_port
    lda #BANK_IO
    sta CPU_PORT
    sta VIC_IRQ_STATUS
    .assert BANK_IO & 1, error, "this store acknowledges the raster interrupt"
next_sprite = * + 1
    ldx #0
handle:
next_handler = * + 1
    jmp show_frame

; Sets the next interrupt, and returns from this one.
; In:  A raster line, X and Y the handler's address.
leave_for:
    stx next_handler
    sty next_handler + 1
    sta VIC_RASTER
return:
saved_port = * + 1
    lda #0
    sta CPU_PORT
saved_a = * + 1
    lda #0
saved_x = * + 1
    ldx #0
saved_y = * + 1
    ldy #0
    rti

; Asks for an interrupt on line A, and goes to `label` if that is more than a line away. Otherwise A is the line less 1.
.macro arm label
    sta VIC_RASTER
    sec
    sbc #1
    cmp VIC_RASTER
    beq :+
    jcs label
:
.endmacro

; The multiplexer's next part has to wait for its hardware sprite. After the last comes the split.
; In:  X its place in the list, A and Y the address of its step.
await_sprite:
    stx next_sprite
    sta next_handler
    sty next_handler + 1
    ldy list_line,x
    dey
    tya
    ldy list,x
    bpl await_line
    copy_word next_handler, #await_split
await_split:
    lda VIC_RASTER
    cmp split_start
    jcs split
    lda split_start
await_line:
    cmp redraw_line
    bcs redraw_first
    arm return
spin:
    cmp VIC_RASTER
    bcs spin
    lda #1
    sta VIC_IRQ_STATUS
    jmp handle

; An interrupt for the redraw goes to the waiting step too, and so comes back here.
redraw_first:
    tay
    lda redraw_line
    arm return
    lda #1
    sta VIC_IRQ_STATUS
    tya
    arm start_redraw
    jmp spin

; Behind the beam: if the next frame needs the view redrawn, does it, under the other interrupts.
start_redraw:
    lda #NO_LINE
    sta redraw_line
    lda frames_shown
    cmp frames_ready
    jeq return
    and #QUEUE_SIZE - 1
    tax
    ldy queue_redraw,x
    jeq return
start_redraw_now: ; for frame X of the queue
    lda saved_a
    pha
    lda saved_x
    pha
    lda saved_y
    pha
    lda saved_port
    pha
    cli
    tya
    sec
    adc shown_scroll
    sta band_line
    lda #0
    sta queue_redraw,x
    lda queue_y_high,x
    sta chars_high
    lda queue_y_low,x
    jsr to_chars
    tay
    lda queue_x_high,x
    sta chars_high
    lda queue_x_low,x
    jsr to_chars
    tax
    jsr redraw
    pla
    sta CPU_PORT
    pla
    tay
    pla
    tax
    pla
    rti

to_chars:
  .repeat 3
    lsr chars_high
    ror
  .endrepeat
    rts

; The frame's only interrupt while the video is paused, and the first when it starts.
keep_sound:
    jsr game + Game::play_sound
    lda video_running
    jeq return

; Below the panel: sets the VIC up for the next frame in the queue, or for the same one again if that is not ready.
show_frame:
    inc frames_begun
    lda frames_shown
    cmp frames_ready
    beq not_ready
    and #QUEUE_SIZE - 1
    tax
    lda queue_redraw,x
    beq ready
not_ready:
    lda view_hidden
    bne set_view
::miss_frame := * ; a replay stops here
    inc frames_missed
    jmp set_view
ready:
    sta view_hidden
    inc frames_shown
    lda queue_control_x,x
    sta shown_control_x
    lda queue_control_y,x
    sta shown_control_y
    lda queue_x_low,x
    sta shown_x
    lda queue_x_high,x
    sta shown_x + 1
    lda queue_y_low,x
    sta shown_y
    lda queue_y_high,x
    sta shown_y + 1
    lda queue_enable,x
    sta shown_enable
    lda queue_split_delay,x
    sta shown_delay
    lda list_starts,x
    sta shown_list
set_view:
    lda shown_enable
sprites_allowed = * + 1 ; 0 while the view is faded out
    and #$ff
    sta VIC_SPRITE_ENABLE
    lda shown_control_x
    sta VIC_CONTROL_X
::view_memory = * + 1 ; a screen has the panel's font
    lda #VIEW_MEMORY
    sta VIC_MEMORY
  .repeat 3, i
    lda area + Area::colours + i
    sta VIC_BACKGROUND + i
  .endrepeat
    lda shown_control_y
blackout = * + 1 ; BLACK_MODE then
    ora #0
    sta VIC_CONTROL_Y
    and #SCROLL_MASK
    sta shown_scroll
    ldy shown_delay
    jsr prepare_split

    ; A frame that is not yet made may turn out to need the earlier of the two bands.
    lda frames_shown
    and #QUEUE_SIZE - 1
    tax
    lda queue_redraw,x
    bne @found
    lda #NO_LINE
    ldx frames_shown
    cpx frames_ready
    bne @set
    lda #HALF_TILE_BAND
@found:
    clc
    adc shown_scroll
    sbc #REDRAW_LEAD - 1
@set:
    sta redraw_line
set_view_sprites:
    ldx shown_list
    jmp load_sprites
