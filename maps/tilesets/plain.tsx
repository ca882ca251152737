<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="plain" tilewidth="64" tileheight="64" tilecount="6" columns="6">
 <image source="plain.png" width="384" height="64" />
 <tile id="0" type="open">
  <properties>
   <property name="terrain" value="open" />
  </properties>
 </tile>
 <tile id="1" type="road">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="2" type="rough">
  <properties>
   <property name="terrain" value="rough" />
  </properties>
 </tile>
 <tile id="3" type="cover">
  <properties>
   <property name="terrain" value="cover" />
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="5" type="pit">
  <properties>
   <property name="terrain" value="pit" />
  </properties>
 </tile>
</tileset>
